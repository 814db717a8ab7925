he can't have dairy: allergy dairy
she cant eat gluten or eggs: allergy gluten; allergy eggs
nuts will literally kill him: allergy nuts
has to be nut free: allergy nut
my son has a severe peanut allergy and is lactose intolerant: for son; allergy peanut; allergy lactose
she's allergic to cats, dogs and pretty much all perfume: allergy cats; allergy dogs; allergy perfume
he is deathly allergic to shellfish but loves cooking: allergy shellfish; likes cooking
she loves chocolate but she's allergic to it: allergy chocolate
"allergies: peanuts, sesame": allergy peanuts; allergy sesame
he's got hay fever so no flowers: allergy pollen; dislikes flowers
wool makes her itch: allergy wool
he isn't allergic to nuts after all: allergy nuts (ended)
no allergies that i know of: nothing
she's not vegan anymore: diet vegan (ended)
she's not vegan but she doesn't eat pork: diet vegan (ended); dislikes pork
avoid anything leather, she's vegan: diet vegan; dislikes leather
she is gluten and dairy free: allergy gluten; diet dairy-free
he has nut and egg allergies: allergy nut; allergy egg
she's allergic to nuts. and bees: allergy nuts; allergy bees
he's allergic to everything with latex in it: allergy latex
"likes: hiking, dogs\ndislikes: crowds, seafood\nallergic: penicillin": likes hiking; likes dogs; dislikes crowds; dislikes seafood; allergy penicillin
she'd love to be able to eat chocolate but she's diabetic: diet diabetic
she's allergic to nuts but dairy is fine: allergy nuts
she's got a thing with gluten, can't eat it: allergy gluten
no nuts (allergy): allergy nuts
she's coeliac: allergy gluten
peanut allergy!!: allergy peanut
loves baking, nut allergy though: likes baking; allergy nut
shes alergic to strawberrys: allergy strawberrys
her skin reacts to cheap metal: allergy cheap metal
she's been sober for 2 years: diet teetotal
she keeps kosher: diet kosher
Anna is vegan now: for Anna; diet vegan
He is allergic to dogs, which is sad because he loves them: allergy dogs
she cannot have anything with sesame or soy in it: allergy sesame; allergy soy
gluten is a problem for her: allergy gluten
dairy doesn't agree with him: allergy dairy
my niece (nut allergy) is turning 7: for niece; age 7; allergy nut; on birthday
she's not allergic to anything: nothing
her son is allergic to peanuts so nothing with peanuts in the house: allergy peanuts (son); dislikes peanuts
I'm allergic to cats but she loves them: allergy cats (self); likes cats
she just went vegan: diet vegan
My partner's allergic to cats and hates the colour orange: for partner; allergy cats; dislikes colour orange
he outgrew his egg allergy: allergy egg (ended)
he outgrew his allergy to eggs: allergy eggs (ended)
hates mugs and has a nut allergy: dislikes mugs; allergy nut
she hates socks nut allergy: dislikes socks; allergy nut
loves baking nut allergy: likes baking; allergy nut
mum likes tea and cake gluten intolerant: for mother; likes tea; likes cake; allergy gluten
Ken comes out in hives from sesame: for Ken; allergy sesame
The doctor says Ken's allergy to sesame has gone: for Ken; allergy sesame (ended)
her nut allergy has cleared up: allergy nut (ended)
her nut allergy has gone from mild to severe: allergy nut
My brother Robert is no longer allergic to almonds: for brother Robert; allergy almonds (ended)
she has outgrown the allergy to eggs: allergy eggs (ended)
he can have wheat again, the allergy has cleared up: allergy wheat (ended)
"Allergy alert for Ken: milk": for Ken; allergy milk
she is really allergic to walnuts, poor thing: allergy walnuts
Could you add peanuts to the allergies for my mum?: for mother; allergy peanuts
