godfather, 70ish, ~$45, he's gone off cigars: for godfather; age 70; dislikes cigars; USD 45
budget> 30-50: USD 30-50
budget> 30 to 50: USD 30-50
budget> between 20 and 35: USD 20-35
budget> fifty ish: USD 50
budget> like 40 bucks max: USD 40
budget> not much, maybe 25: USD 25
budget> under a hundred: USD 100
budget> 20/30: USD 30
budget> no more than 60 but ideally 40: USD 60
budget> ideally 40 but could stretch to 60: USD 60
budget> cheap: cheaper
budget> 50 each: USD 50
budget> i spent 80 last year, 50 this time: USD 50
budget> 1,200: USD 1200
budget> 45,50€: EUR 45.5
budget is 50, shipping included: USD 50
under 30 quid inc postage: GBP 30
she's 45 and i want to spend 45: age 45; USD 45
he's 30, around 50: age 30; USD 50
no more than a hundred and fifty dollars: USD 150
two hundred bucks: USD 200
$20-$30ish: USD 20-30
twenty to thirty pounds: GBP 20-30
somewhere in the 40-60 range: USD 40-60
not over 50: USD 50
I don't want to go over 50: USD 50
at least 100, it's a big birthday: USD 100-; on birthday
he has a $3000 bike, I have $30: owns bike; USD 30
max 5k yen: JPY 5000
50$ or so: USD 50
1 000 €: EUR 1000
gift for a 5 year old under 20: find_gift; age 5; USD 20
gift for 2 people, 60 total: find_gift; USD 60
my budget dropped to 30: USD 30
can go up to 80 if it's really good: USD 80
A gift for my grandma, $60, no idea what she likes: dont_know; for grandmother; USD 60
her birthday's next tuesday: on birthday; by 2026-10-20
a scarf for mum under £30: for mother; wants scarf; GBP 30
wedding present, $150, by June 5th: find_gift; USD 150; on wedding; by 2027-06-05
need it tomorrow!!: by 2026-10-15
before christmas: on christmas; by 2026-12-25
in 2 weeks: by 2026-10-28
it has to get there by next monday, she lives in toronto, canada: town toronto; by 2026-10-19; to CA
he spent $300 on me last year: nothing
$30 max including shipping, she's 30: age 30; USD 30
i can't afford more than 25: USD 25
i dont wanna spend a lot, 15-20: USD 15-20
money is no object: no_budget
nothing too cheap, 80+: USD 80-
around 3000 rupees: INR 3000
CAD 40: CAD 40
40 canadian dollars: CAD 40
€ 25,-: EUR 25
£12.50: GBP 12.5
50usd: USD 50
a couple hundred: USD 200
"budget: 75": USD 75
he's turning 50 and i have 50 to spend: age 50; USD 50; on birthday
I have 3 kids and 20 dollars: USD 20
she lost 30 pounds and needs new clothes: wants clothes
he won $500 at poker, loves cards: likes cards
loves 80s music, 40 bucks: likes 80s music; USD 40
budget> idk: dont_know
budget> not too much: cheaper
budget> 50 but less is better: USD 50
budget> 40ish, she likes tea too: likes tea; USD 40
budget> doesn't matter: no_budget
budget> 25 or 30: USD 30
budget> from 20 up to 45: USD 20-45
budget> 100 max, 50 min: USD 50-100
budget> thirty five: USD 35
budget> 7: USD 7
A chess set for my dad, $50: for father; wants chess set; USD 50
Uncle Ray is a retired pilot. Loves model planes, can't abide reality TV. Up to $65.: for uncle Ray; job pilot; likes model planes; dislikes reality TV; USD 65
Colleague's leaving. She's teetotal and not big on chocolate. 25 euros: for colleague; diet teetotal; dislikes chocolate; EUR 25
Mother-in-law, very particular, adores peonies, detests anything scented. £45 ceiling: for mother-in-law; likes peonies; dislikes scented; GBP 45
Brother's a gym bro. Already owns a massage gun. Sub $50: for brother; owns massage gun; USD 50
My nephew lives and breathes basketball; clothes bore him to tears. Forty dollars.: for nephew; likes basketball; dislikes clothes; USD 40
"Wife: yes to books, no to jewellery. 70": for wife; likes books; dislikes jewellery; USD 70
Can't go above thirty quid. It's for my flatmate, who bakes.: for roommate; likes baking (guess); GBP 30
No more than €75, for our neighbours, they garden: for neighbor; likes gardening (guess); EUR 75
What can I get my friend Marcus for 80 dollars or less?: for friend Marcus; USD 80
for my friend May, $30: for friend May; USD 30
it should cost up to $40: USD 40
it must not cost more than $40: USD 40
budget> nowt over $40: USD 40
the cost not to exceed 50 dollars: USD 50
budget> 50 dollars tops, no cap: USD 50
something that won't cost more than $50: USD 50
budget> she loves Fallout 4: likes Fallout 4
budget> 4: USD 4
budget> up to 4: USD 4
