orders_kept: The shop keeps its record of your orders, no longer tied to you here.
allergy_not_forgotten: >-
  All I have on that for {{ person|who }} is an allergy to {{ allergy }}, and I've kept it.
  To remove it, say "forget their {{ allergy }} allergy".
not_adopted: Remembering is off, so what was said in this branch stays in it.
yearly_date: '{{ value|yearly }}'
