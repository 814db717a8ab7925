interests> um cooking i guess, and true crime podcasts: likes cooking (guess); likes true crime podcasts
interests> not sports: dislikes sports
interests> not much really. tv?: likes tv
interests> he's a simple man, beer and footy: likes beer; likes footy
interests> nothing really, he just works: dont_know
interests> cats!!! and yarn: likes cats; likes yarn
interests> golf is the only thing he hates: dislikes golf
interests> hmm let me ask my sister: later
interests> good question: nothing
variant> medium: choose(2)
variant> M please: choose(2)
variant> the large one: choose(3)
variant> not sure, maybe large: choose(3)
variant> whichever: dont_know
variant> she's a medium: choose(2)
address> same as last time: same_address
address> use the one you have: same_address
address> hang on let me find it: later
interests> oh gosh, lots of things. reading, her dogs, the garden, a bit of tennis: likes reading; likes dogs; likes garden; likes tennis
interests> he's pretty boring tbh. work and netflix: likes netflix
interests> idk, cars?: likes cars
interests> no idea, I barely know him: dont_know
interests> she doesn't really have hobbies but she loves her cat: likes cat
interests> not alcohol, he's sober. maybe food: likes food (guess); diet teetotal; dislikes alcohol
interests> sports, but not golf: likes sports; dislikes golf
interests> anything really: dont_know
interests> the usual dad stuff, bbq, golf: likes bbq; likes golf
interests> Harry Potter: likes Harry Potter
interests> she's 8: age 8
interests> whatever is popular: dont_know
interests> can't remember: dont_know
interests> my budget is 50: USD 50
interests> sorry I meant my sister: for sister
