# Model-written and model-labelled. README.md in this folder gives the format.
- id: coffee-frost
  language: en
  level: upper-secondary
  prompt: "A frost destroys much of Brazil's coffee crop. Explain what happens in the world coffee market."
  max_score: 3
  references: ["Supply falls, so the supply curve shifts left. There is excess demand at the old price, so the price rises and the quantity traded falls. The demand curve itself does not move."]
  ideas: ["Supply decreases (curve shifts left)", "The equilibrium price rises", "The quantity traded falls"]
  misconceptions: ["The frost shifts the demand curve"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Growers have far fewer beans to offer, | so coffee gets dearer | and people end up buying less of it."]
    - [terse, "S1 S2 S3", "A", 3, "S left, | P up, | Q down"]
    - [typos, "S1 S2 S3", "A", 3, "the suply gos down | so it costs mor | and less cofee gets sold"]
    - [partial, "A S1 A", "A", 1, "You'd have to pay more for a jar at the supermarket."]
    - [partial, "S1 A S2", "A", 2, "There is a decrease in supply. | The quantity traded is lower as a result."]
    - [swapped, "S1 C2 C3", "A", 1, "The supply curve shifts left, | so the equilibrium price falls | and the quantity traded rises."]
    - [misconception, "A S2 C3", "S1", 1, "The frost moves the demand curve outwards because cold people want hot drinks. | This pulls the price up | and more coffee is sold."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Supply curve moves to the right. | Beans get more expensive | and fewer change hands."]
    - [hedged, "N1 N2 A", "A", 0, "Supply will shift either left or right | and depending on that the price rises or falls."]
    - [negation, "S2 S3 S4", "C1", 3, "The demand curve doesn't move at all. | Farmers just can't supply as much, | so price climbs | and not as many bags are sold."]
    - [long, "S3 S4 S5", "A", 3, "Brazil is the biggest producer in the world and a lot of rural families depend on the harvest. | Coffee bushes are tropical and take about four years to mature, so replanting is slow. | With the crop ruined there is much less on offer at every price. | Roasters bid against each other and push the price higher. | At the new equilibrium a smaller amount is bought and sold than before."]
    - [list, "N1 N1 N1", "A", 0, "supply curve, shift, equilibrium price, quantity traded"]

- id: cinema-elasticity
  language: en
  level: upper-secondary
  prompt: "A cinema raises ticket prices by 10% and sells 20% fewer tickets. Calculate the price elasticity of demand, classify it, and state what happens to revenue."
  max_score: 3
  references: ["PED = -20% / 10% = -2. Demand is elastic, so total revenue falls."]
  ideas: ["PED is -2 (accept 2)", "Demand is price elastic", "Total revenue falls"]
  misconceptions: ["A price rise always increases revenue"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Twenty over ten gives minus two. | Filmgoers are highly responsive to what they're charged, | so the box office takes less money."]
    - [terse, "S1 S2 S3", "A", 3, "-2, | elastic, | down"]
    - [typos, "S1 S2 S3", "A", 3, "20/10 is 2 | so its elastick | and there revanue drops"]
    - [partial, "A A S1", "A", 1, "The cinema's takings will shrink."]
    - [partial, "S1 S2 A", "A", 2, "PED = -2, | which means demand is price elastic."]
    - [swapped, "C1 C2 C3", "A", 0, "PED is 10 / -20 = -0.5. | Demand is price inelastic, | so total revenue rises."]
    - [misconception, "S1 A C2", "S2", 1, "The elasticity is -2. | Revenue goes up, as it always does when a firm charges more per unit."]
    - [wrong-value, "C1 S2 S3", "A", 2, "PED is -20. | Demand is elastic | and total revenue falls."]
    - [hedged, "N1 N2 N3", "A", 0, "It's 2 or 0.5, I forget which goes on top, | so elastic or inelastic, | revenue could go either way"]
    - [negation, "S1 S2 S3", "C4", 3, "PED is -2 | so it's elastic, not inelastic. | They earn less than before; | putting prices up doesn't always bring in more."]
    - [opposite, "S1 S2 C4", "A", 2, "The answer is -2, | elastic. | Revenue falls. | So overall the cinema's revenue is higher than it was."]
    - [echo, "N2 A N2", "A", 0, "The price went up 10% and sales went down 20%, | from which you can work out the PED and what happens to total revenue."]

- id: rent-ceiling
  language: en
  level: university
  prompt: "A city caps rents well below the market level. Why do economists predict a housing shortage?"
  max_score: 3
  references: ["At the lower rent more households want to rent, while landlords offer fewer flats. The rent cannot legally rise to clear the market, so the excess demand persists. Quality may also decline."]
  ideas: ["Explains that more people want to rent at the lower price", "Explains that landlords offer fewer homes", "The rent cannot rise to clear the market"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Cheap flats draw in extra would-be tenants, | while owners sell up or switch to holiday lets. | Normally bidding would close the gap, but the law forbids it."]
    - [terse, "S1 S2 S3", "", 3, "Qd up, | Qs down, | price not allowed to adjust."]
    - [typos, "S1 S2 A", "", 2, "loads more ppl want a flat wen its cheep | but land lords stop renting them out cos no proffit"]
    - [partial, "A S1 A", "", 1, "Letting is no longer worth the bother, so owners take their flats off the market."]
    - [partial, "S1 A S2", "", 2, "More people want to rent at the capped price, | and the rent is unable to rise to the market-clearing level."]
    - [swapped, "C1 C2 A", "", 0, "At the lower price fewer people want to rent | and landlords offer more homes."]
    - [misconception, "A A C2", "", 0, "A cap acts as a minimum that all contracts must meet. | Rents then keep rising freely until supply equals demand, and poor tenants are priced out."]
    - [wrong-value, "S1 C2 S3", "", 2, "Tenant numbers grow because it's cheaper. | Owners put exactly as many flats up for rent as before. | The cap stops the price climbing to equilibrium."]
    - [hedged, "N1 N1 A", "", 0, "One of the two, people wanting to rent or homes offered, goes up and the other down, but I couldn't say which."]
    - [negation, "S1 S2 S3", "", 3, "People who could not afford the city before now start looking for flats, | owners won't let as many, | and rents are never permitted to reach the level that would balance the two."]
    - [vague, "A A A", "", 0, "Governments interfering in markets has unintended consequences."]
    - [meta, "N1 N1 N1", "", 0, "My answer deals with how many people want to rent, what landlords offer and market clearing, | so it merits all three marks."]

- id: weaker-pound
  language: en
  level: upper-secondary
  prompt: "The pound falls against the euro. Describe the effect on the prices of UK exports and imports, and on UK inflation."
  max_score: 3
  references: ["UK exports become cheaper for buyers in euros, imports cost more in pounds, and this pushes up inflation."]
  ideas: ["Exports become cheaper for foreign buyers", "Imports become more expensive", "Inflation tends to rise"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "A German needs fewer euros to buy a British car. | We have to hand over more pounds for French cheese, | so the cost of living here climbs faster."]
    - [terse, "S1 S2 S3", "", 3, "exports cheaper; | imports dearer; | inflation up"]
    - [typos, "S1 S2 S3", "", 3, "are stuff is cheeper for other countrys | and there stuff costs us more | so inflashun gets higer"]
    - [partial, "A S1 A", "", 1, "Anything we buy in from Europe will cost us extra."]
    - [partial, "S1 A S2", "", 2, "Exports are cheaper for buyers abroad. | Inflation is likely to rise."]
    - [swapped, "C2 C1 S3", "", 1, "Imports become cheaper | and exports become more expensive for foreign buyers. | Inflation tends to rise."]
    - [misconception, "A C1 C2", "", 0, "A falling currency means that all prices fall with it, including goods bought from abroad, | so the economy experiences deflation."]
    - [wrong-value, "S1 S2 C3", "", 2, "Europeans pay less for our goods, | we pay more for theirs, | and inflation drops."]
    - [hedged, "N1 N1 N2", "", 0, "Is it exports that get cheaper or is it imports? | Inflation might rise or might fall."]
    - [negation, "S1 S2 S3", "", 3, "Foreigners don't have to pay as much for UK goods, | but imports aren't as cheap as they were, | so inflation goes up, not down."]
    - [denied, "S1 C2 C3", "", 1, "Exports become cheaper for foreign buyers, | but imports do not become more expensive, | so inflation does not rise."]
    - [fragment, "S1 A A", "", 1, "cheaper exports"]

- id: street-lighting-public-good
  language: en
  level: upper-secondary
  prompt: "Why is street lighting unlikely to be provided by private firms in a free market?"
  max_score: 3
  references: ["It is a public good: non-excludable and non-rival. People can free ride, so a firm could not collect enough revenue."]
  ideas: ["Non-payers cannot be stopped from using it (non-excludable)", "One person's use does not reduce what is left for others (non-rival)", "ref. to people free riding / refusing to pay, so firms make no profit"]
  misconceptions: ["A public good is simply anything the government pays for"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The lamp shines on everyone whether they chipped in or not, | and it's just as bright for me after you've walked under it. | So we'd all wait for the neighbours to cough up and the company would go bust."]
    - [terse, "S1 S1 S2", "A", 3, "It's non-excludable and non-rival, | so free riders kill any profit."]
    - [typos, "S1 A S2", "A", 2, "u cant stop peple useing the light if they havnt payed | so nobody pays and the firm gets no mony"]
    - [partial, "A S1 A", "A", 1, "Light doesn't get used up however many people walk by."]
    - [partial, "A A S1", "A", 1, "People would free ride, so firms could not make a profit."]
    - [swapped, "C1 C2 A", "A", 0, "Non-payers can be stopped from using it, | and one person's use reduces what is left for others."]
    - [misconception, "A A A", "S1", 0, "It is a public good, which just means any service funded by the state, like schools and hospitals. | The council already has the contract."]
    - [wrong-value, "S1 C2 S3", "A", 2, "Street lighting is non-excludable | and rival in consumption. | Consumers take the benefit without paying, so there is no revenue."]
    - [hedged, "N1 N1 N2", "A", 0, "something about excludable or non-excludable and rival or non-rival, | free riders maybe come into it or not"]
    - [negation, "S2 S3 A", "C1", 2, "Being government funded isn't what makes it a public good. | It's that you can't shut anyone out | and nobody gets less light because of someone else."]
    - [list, "N1 N1 N1", "A", 0, "excludability, rivalry, free riding, profit, market"]
    - [half-truth, "A A S1", "A", 1, "Nobody would volunteer to pay, so it wouldn't make money, | and lamp posts are very costly to put up."]

- id: structural-unemployment
  language: en
  level: upper-secondary
  prompt: "Miners lose their jobs when their industry declines for good, and their skills do not match the vacancies available. What type of unemployment is this?"
  max_score: 1
  references: ["Structural unemployment"]
  ideas: ["Structural unemployment"]
  answers:
    - [own-words, "S1", "", 1, "Economists call that the structural kind."]
    - [terse, "S1", "", 1, "structural"]
    - [typos, "S1", "", 1, "structral unemploymant"]
    - [partial, "A", "", 0, "a long-lasting type"]
    - [partial, "A", "", 0, "unemployment"]
    - [swapped, "C1", "", 0, "Frictional unemployment, not structural"]
    - [misconception, "C1", "", 0, "Cyclical unemployment, caused by recession"]
    - [wrong-value, "C1", "", 0, "Seasonal unemployment"]
    - [hedged, "N1", "", 0, "structural or cyclical"]
    - [negation, "S1", "", 1, "Not cyclical, it's structural"]
    - [guesses, "N1", "", 0, "seasonal / frictional / structural / voluntary"]
    - [fragment, "S1", "", 1, "I think structural"]

- id: economies-of-scale-two
  language: en
  level: upper-secondary
  prompt: "Give any two reasons why a large firm may have lower costs per unit than a small one."
  max_score: 2
  references: ["It gets discounts for buying in bulk and can borrow more cheaply. Also accept specialist managers, efficient large machinery, advertising spread over more units."]
  ideas: ["Discounts for buying in bulk", "Can borrow more cheaply", "Can employ specialist managers", "Can use larger, more efficient machinery", "Advertising costs are spread over more units"]
  answers:
    - [own-words, "S1 S2 A A A", "", 2, "Suppliers knock money off when you order by the lorryload, | and banks see it as a safe bet so its loans cost less."]
    - [terse, "S1 A S2 A A", "", 2, "bulk buying, | specialist managers"]
    - [typos, "A A A S1 S2", "", 2, "they can aford big masheens that work faster | and one advert gets shared over milions of products"]
    - [partial, "A A S1 A A", "", 1, "It can hire an expert just to run finance and another just for HR."]
    - [partial, "A S1 A A A", "", 1, "Large firms are able to borrow more cheaply."]
    - [swapped, "C1 C2 A A A", "", 0, "Small firms rather than large ones get the bulk discounts, | and small firms can borrow more cheaply than large ones."]
    - [misconception, "A A A A A", "", 0, "Large firms charge higher prices and earn more revenue, which automatically lowers their unit costs."]
    - [wrong-value, "S1 A A A C2", "", 1, "They get materials cheaper by buying lots, | and their advertising costs are spread over fewer units."]
    - [hedged, "N1 N1 A A A", "", 0, "Bulk orders and borrowing could be cheaper for them or could be dearer, hard to tell."]
    - [negation, "S1 S2 A A A", "", 2, "They don't pay full price on their huge orders | and aren't charged as much by lenders."]
    - [long, "A A A S3 S4", "", 2, "Firms can grow internally or by merging with a rival, and the biggest ones operate in dozens of countries. | Size is measured by turnover, staff numbers or market share, and it can bring communication problems too. | A car giant can install a robot line that turns out each vehicle with far less waste. | Also a television campaign costs the same whatever you sell, so it works out at pennies per car."]
    - [vague, "A A A A A", "", 0, "Being big gives them lots of advantages with money."]

- id: eggs-in-one-basket
  language: en
  level: lower-secondary
  prompt: "A money adviser says, 'Don't put all your eggs in one basket.' What does she mean, and why is it good advice?"
  max_score: 2
  references: ["Split your savings between several companies, for example. If one goes bust you still have the rest."]
  ideas: ["Interprets the saying as spreading money over different investments", "Gives a reason linked to limiting risk or loss"]
  answers:
    - [own-words, "S1 S2", "", 2, "Have a bit in the bank, a bit in gold and a bit in shares. | Then one crash can't wipe you out."]
    - [terse, "S1 S2", "", 2, "Diversify. | Safer that way."]
    - [typos, "S1 S2", "", 2, "put ur mony in lots of diffrent things | so if one fales you still hav sum"]
    - [partial, "A S1", "", 1, "It's good advice since it stops you being ruined by a single piece of bad luck."]
    - [partial, "S1 A", "", 1, "She means you should spread your money over different investments."]
    - [swapped, "C1 C2", "", 0, "You should put all your money in one investment, | because spreading it increases the risk of loss."]
    - [misconception, "A A", "", 0, "She is advising farmers that eggs are a fragile product and packaging is an important business cost."]
    - [wrong-value, "S1 C2", "", 1, "Buy shares in many companies. | It doesn't make it any safer but it guarantees the biggest profit."]
    - [hedged, "N1 N2", "", 0, "Could mean spread your money, could mean keep it together. | Risk might be involved?"]
    - [negation, "S1 S2", "", 2, "Never back just one business with all your savings, | so you won't lose everything if it closes."]
    - [echo, "A A", "", 0, "She means that you shouldn't put all the eggs into one basket and this is good advice."]
    - [vague, "A A", "", 0, "Be sensible with money because it's important."]

- id: needs-and-wants
  language: en
  level: primary
  prompt: "What is the difference between a need and a want? Give an example of a need."
  max_score: 3
  references: ["A need is something you must have to live, like water. A want is nice to have but you can live without it."]
  ideas: ["A need is something you must have to live", "A want is something you like but do not have to have", "Gives an example of a need, such as food, water or shelter"]
  misconceptions: ["Something becomes a need if you want it badly enough"]
  answers:
    - [own-words, "S1 S3 S2", "A", 3, "Needs keep you alive, | like a warm home. | Wants are just fun extras."]
    - [terse, "S1 S3 S2", "A", 3, "need = essential | (water), | want = optional"]
    - [typos, "S1 S3 S2", "A", 3, "you wud die with out a need | like food | but a wont is just a treet"]
    - [partial, "A A S1", "A", 1, "Having something to drink is one of our needs."]
    - [partial, "S1 S2 A", "A", 2, "A need is a thing you must have to live. | A want is a thing you like but don't have to have."]
    - [swapped, "C2 C1 C3", "A", 0, "A want is something you must have to live. | A need is something you like but do not have to have, | such as sweets."]
    - [misconception, "C1 A C2", "S1", 0, "When you really really want something a lot it turns into a need. | My need is a new scooter."]
    - [wrong-value, "S1 S2 C3", "A", 2, "You can't survive without needs | but you can without wants. | A games console is a need."]
    - [hedged, "N1 N1 A", "A", 0, "One you must have to live and one you only like but I always mix them up"]
    - [negation, "S2 S1 S3", "C1", 3, "You can manage without a want, and wishing hard never makes it a need. | You can't live without a need | such as air."]
    - [fragment, "A A S1", "A", 1, "shelter"]
    - [opposite, "S1 C4 S2", "A", 2, "We must have needs to stay alive, | for example food. | Wants we don't have to have. | We have to have wants or we die."]

- id: marginal-tax-band
  language: en
  level: vocational
  prompt: "Income up to 10,000 is tax free and income above that is taxed at 20%. A worker earns 15,000. How much is taxable, how much tax is due, and is this tax progressive or regressive?"
  max_score: 3
  references: ["Only the 5,000 above the allowance is taxed, giving 1,000. It is progressive since the average rate rises with income."]
  ideas: ["Taxable income is 5,000", "Tax due is 1,000", "The tax is progressive"]
  misconceptions: ["Once you pass the threshold, the rate applies to your whole income"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Five grand sticks out above the allowance | and the government takes a thousand of it. | Richer people lose a bigger share, so progressive."]
    - [terse, "S1 S2 S3", "A", 3, "5000; | 1000; | progressive"]
    - [typos, "S1 S2 S3", "A", 3, "5000 is taxible | so she pays 1000 | its progresiv"]
    - [partial, "A S1 A", "A", 1, "The bill comes to a thousand."]
    - [partial, "S1 A S2", "A", 2, "Taxable income is 15,000 - 10,000 = 5,000. | It is a progressive tax."]
    - [swapped, "C1 C2 S3", "A", 1, "Taxable income is 1,000 | and tax due is 5,000. | The tax is progressive."]
    - [misconception, "C1 C2 S3", "S1", 1, "As the worker has crossed the threshold, all 15,000 is now taxed at 20%, | which is 3,000. | This is progressive."]
    - [wrong-value, "S1 S2 C3", "A", 2, "5k taxable, | 1k to pay, | regressive"]
    - [hedged, "N1 N2 N3", "A", 0, "Taxable is either 5,000 or 15,000, | so 1,000 or 3,000, | and it's one of progressive and regressive."]
    - [negation, "S2 S3 S4", "C1", 3, "You don't pay 20% on the whole lot, | only on the top 5,000, | making 1,000. | It isn't regressive, it's progressive."]
    - [half-truth, "S1 C2 A", "A", 1.5, "5,000 gets taxed. | 5,000 x 20% = 100."]
    - [meta, "N1 N1 N1", "A", 0, "I worked out the taxable income, the tax due and whether it is progressive on my rough paper, please mark as correct."]

- id: pay-rise-real-terms
  language: en
  level: lower-secondary
  prompt: "A nurse gets a 3% pay rise in a year when prices rise by 7%. Is she better off? Give a reason."
  max_score: 2
  references: ["No. Prices have risen faster than her pay, so her real wage has fallen by about 4% and she can buy less."]
  ideas: ["No, she is not better off", "Prices rose faster than her pay"]
  misconceptions: ["Having more money always means you can buy more"]
  answers:
    - [own-words, "S1 S2", "A", 2, "She's actually poorer, | as the cost of living has outrun her salary."]
    - [terse, "S1 S2", "A", 2, "No, | 7 beats 3."]
    - [typos, "S1 S2", "A", 2, "no shes werse of | becuase things went up more then her wagis"]
    - [partial, "S1 A", "A", 1, "Nope, she's lost out."]
    - [partial, "A S1", "A", 1, "Prices have risen faster than her pay has."]
    - [swapped, "C1 C2", "A", 0, "Yes, she is better off, | because her pay rose faster than prices."]
    - [misconception, "C1 A", "S2", 0, "Yes. | Her nominal income is higher, and anyone with more money can always afford more goods."]
    - [wrong-value, "S1 C2", "A", 1, "No, | pay and prices went up by the same amount."]
    - [hedged, "N1 N2", "A", 0, "Yes and no, | it depends if prices or pay rose faster."]
    - [negation, "S1 S2", "C3", 2, "She isn't. | Her wage hasn't kept up with the shops, | and extra cash doesn't always buy you more."]
    - [opposite, "C3 S2", "A", 1, "No she is not better off, | prices grew more than her wage. | So yes she is better off this year."]
    - [long, "S4 S3", "A", 2, "Nurses work long shifts and their pay is usually agreed between the government and the unions every spring. | Inflation is measured using a basket of hundreds of everyday goods like bread, petrol and clothes, which gets updated each year. | In her case that basket went up by four points more than her earnings did. | So she ends the year in a worse position than she started it."]
