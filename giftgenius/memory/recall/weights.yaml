# Written by `python -m benchmarks.locomo PATH --save`.
keywords: 1.5
keywords_with_previous: 0.73
keywords_nearby: 3.16
keywords_two_before: 1.09
keywords_in_conversation: 1.73
meaning: 1.38
meaning_of_statements: 2.28
meaning_of_question_answered: 1.86
meaning_in_conversation: 3.52
not_asking: 0.25
by_named_speaker: 1.47
by_first_named_speaker: 0.59
by_named_speaker_of_self: 0.69
within_period: 2.63
near_period: 2.44
tells_time_when_asked: 1.66
