# Model-written and model-labelled. README.md gives the format.
- id: reasons-marshall-plan
  language: en
  level: upper-secondary
  prompt: "Describe the Marshall Plan, its political purpose and the Soviet response."
  max_score: 3
  references: ["The United States gave billions of dollars to rebuild Western Europe after the war. It hoped that prosperity would reduce support for communism. Stalin forbade the Eastern European states to accept the aid."]
  ideas: ["The United States gave economic aid to rebuild Western Europe", "It aimed to weaken support for communism by reducing poverty", "Stalin forbade Eastern European countries to accept the aid"]
  misconceptions: ["The Marshall Plan was a military alliance"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "America sent piles of cash to get France, Italy and their neighbours back on their feet. | The thinking was that people with full bellies don't vote for the Reds. | Moscow told the Poles and Czechs they weren't allowed a cent."]
    - [own-words, "S2 S3 S1", "A", 3, "The Kremlin ordered its satellites to turn the offer down. | Washington was paying to repair the bombed factories and railways of Britain, France and others, | betting that Marxist parties would lose their pull once folk had jobs and food."]
    - [messy, "S1 S2 S3", "A", 3, "usa gave money to rebild west europe | so less poor ppl = less wanting comunism | stalin said no eastern countrys cant take it"]
    - [partial, "S1 A A", "A", 1, "From 1948 the United States provided about thirteen billion dollars to rebuild Western Europe. | It was named after the Secretary of State and began while Stalin led the Soviet Union."]
    - [partial, "S1 S2 A", "A", 2, "The plan was American economic aid for the reconstruction of Western Europe. | Truman believed that easing poverty would cut support for communism. | The Soviet press called it dollar imperialism."]
    - [partial, "A A S1", "A", 1, "The boss in Moscow wouldn't let Poland, Hungary and the rest touch any of it. | Prague had been keen at first, and the whole row made the split between the two camps deeper."]
    - [swapped, "C1 S2 S3", "A", 2, "Western Europe gave economic aid to rebuild the United States. | The aim was to weaken support for communism by reducing poverty. | Stalin forbade Eastern European countries to accept any aid."]
    - [swapped, "C1 C2 C3", "A", 0, "The Soviet Union gave economic aid to rebuild Western Europe. | It aimed to weaken support for capitalism by reducing poverty. | It was Truman, not Stalin, who forbade Eastern European countries to accept the aid."]
    - [misconception, "C1 A A", "S1", 0, "The Marshall Plan was a military alliance between the United States and Western Europe, with troops instead of economic aid. | Members promised to defend each other, and Stalin saw this as a threat."]
    - [opposite, "S1 S2 C3", "A", 2, "The United States paid to rebuild Western Europe, | hoping communism would have less support where there was less poverty. | Stalin welcomed the plan and urged Eastern European countries to accept the aid."]
    - [vague, "A A A", "A", 0, "It was an important plan after the war involving the United States and Europe. | It had political as well as economic sides, and Stalin reacted in the way you would expect."]
- id: reasons-bonds-shares
  language: en
  level: upper-secondary
  prompt: "Compare a company's bonds with its ordinary shares from the investor's point of view."
  max_score: 3
  references: ["A bondholder is a lender who receives fixed interest. A shareholder owns part of the company and receives dividends that vary. If the company fails, bondholders are repaid before shareholders."]
  ideas: ["A bondholder lends to the company in return for fixed interest", "A shareholder owns part of the company and receives variable dividends", "In a bankruptcy bondholders are repaid before shareholders get anything"]
  misconceptions: ["Company bonds carry no risk of loss"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "A bond is an IOU from the firm that pays you the same sum each year. | A share is your own slice of the pie, with payouts that swing up and down. | If it all goes bust, the IOU people stand ahead in the queue."]
    - [own-words, "S3 S2 S1", "A", 3, "When a business folds, equity only sees the scraps left once the debt is settled. | Holding stock makes you a co-proprietor whose cut depends on how the year went, | while the other lot are creditors on a set coupon."]
    - [terse, "S1 S2 S3", "A", 3, "Bond = loan to company, fixed interest. | Share = part ownership, dividends vary. | Bankrupt: bonds get paid first, shares last if anything left."]
    - [partial, "S1 S2 A", "A", 2, "Buying a bond means lending to the company at a fixed rate of interest. | Buying a share means owning part of it and getting dividends that vary. | Both bondholders and shareholders can sell to other investors."]
    - [partial, "A A S1", "A", 1, "Bonds are usually the safer choice because, in a bankruptcy, bondholders must be repaid before shareholders receive anything. | Share prices also tend to move more from day to day."]
    - [partial, "A S1 A", "A", 1, "With stock a little piece of the business is yours, and your yearly payout is fat in good times and thin in bad. | Bonds tend to be bought by pension funds."]
    - [swapped, "C1 C2 S3", "A", 1, "A shareholder lends to the company in return for fixed interest. | A bondholder owns part of the company and receives variable dividends. | In a bankruptcy bondholders are repaid first."]
    - [swapped, "S1 S2 C3", "A", 2, "Bondholders lend to the company for fixed interest, | whereas shareholders own part of it and receive variable dividends. | In a bankruptcy shareholders are repaid before bondholders get anything."]
    - [misconception, "S1 A A", "S2", 1, "A bond is a loan to the company at fixed interest. | That means there is no risk at all, since a bondholder can never lose money, while a shareholder might."]
    - [half-truth, "S1 C2 A", "A", 1, "The bondholder lends money to the company and earns fixed interest. | The shareholder owns part of the company and receives a dividend that is fixed by law and never varies."]
    - [hedged, "N1 N1 N2", "A", 0, "Either the bondholder or the shareholder is the lender, and the other may be an owner, with interest or dividends or something. | One of them might be repaid first in a bankruptcy, no idea which."]
- id: reasons-just-in-time
  language: en
  level: upper-secondary
  prompt: "Explain what just-in-time production is, and give one benefit and one risk."
  max_score: 3
  references: ["Under just-in-time, parts arrive only when production needs them. Holding little stock cuts storage costs. With no buffer, one late delivery can halt production."]
  ideas: ["Parts are delivered only when they are needed for production", "Benefit: holding little stock lowers the cost of storage", "Risk: a late delivery from a supplier can halt production"]
  misconceptions: ["Just-in-time is a system for making staff arrive punctually"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The lorry turns up with the seats right as the car is ready for them, never sooner. | You aren't paying rent on a giant shed full of bits. | But one truck stuck in snow and the whole factory stands idle."]
    - [own-words, "S1 S2 S3", "A", 3, "It's like buying each ingredient the minute the recipe calls for it, only for a factory. | With next to nothing on the shelves, the warehouse bill shrinks. | Trouble is, if the van is held up nothing can be made."]
    - [messy, "S1 S2 S3", "A", 3, "parts only come wen u need em | good cos hardly any stock so storeage is cheaper | bad cos suplier late and the line stops"]
    - [partial, "S1 A A", "A", 1, "Just-in-time means that suppliers deliver parts only at the moment production needs them. | It was developed at Toyota, and it is often used together with other lean methods of stock control."]
    - [partial, "A S1 S2", "A", 2, "The benefit is that the firm holds very little stock and so spends less on storage. | The risk is that production comes to a halt if a supplier delivers late."]
    - [partial, "S1 A S2", "A", 2, "Bits and pieces show up at the door right when the workers want to fit them, which keeps things fresh. | The worry is that a ferry strike delays them and everybody downs tools."]
    - [swapped, "S1 C2 S3", "A", 2, "Parts are delivered only when needed for production. | The benefit is that holding a lot of stock lowers the cost of storage. | The risk is that a late delivery halts production."]
    - [swapped, "C1 C2 S3", "A", 1, "Parts are delivered long before they are needed for production. | Holding little stock raises the cost of storage, | and a late delivery from a supplier can halt production."]
    - [misconception, "C1 A A", "S1", 0, "Just-in-time is about staff rather than parts: every worker has to arrive exactly when the production shift begins. | The benefit is a lower cost of overtime, and the risk is that workers feel stressed."]
    - [opposite, "S1 S2 C3", "A", 2, "Components arrive only as production needs them, | so stock is low and storage costs fall. | A late delivery cannot halt production under this system, so the only risk is the price of the software."]
    - [vague, "A A A", "A", 0, "It is a modern way of organising production and dealing with suppliers. | It can be very good for a business if it is done well, but there are risks if things go wrong."]
- id: reasons-adversarial-inquisitorial
  language: en
  level: university
  prompt: "Compare adversarial and inquisitorial criminal procedure."
  max_score: 3
  references: ["In an adversarial system the parties gather and present the evidence while the judge acts as a neutral referee. In an inquisitorial system a judge directs the investigation and questions the witnesses. The first is typical of common-law countries and the second of civil-law countries."]
  ideas: ["In adversarial procedure the parties present the evidence while the judge acts as referee", "In inquisitorial procedure the judge leads the investigation and questions witnesses", "Adversarial procedure is typical of common-law countries, inquisitorial of civil-law countries"]
  misconceptions: ["Inquisitorial systems presume the defendant guilty"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Adversarial is a boxing match: two teams of lawyers bring their proof and the person in the wig just keeps it clean. | In the other the bench plays detective, digging up facts and grilling people. | The first belongs to England's legal family, the second to the continental code tradition."]
    - [own-words, "S2 S1 S3", "A", 3, "Under the inquisitorial model a magistrate runs the hunt for the truth and does the asking. | Under its rival, prosecution and defence each lay out their material before an umpire. | Precedent-based nations mostly use the umpire, code-based ones the magistrate."]
    - [terse, "S1 S2 S3", "A", 3, "Adversarial: parties bring evidence, judge referees. | Inquisitorial: judge investigates and questions the witnesses. | Former in common law countries, latter in civil law ones."]
    - [partial, "A A S1", "A", 1, "Common-law countries generally follow adversarial procedure, whereas civil-law countries follow the inquisitorial model. | Both involve a judge, witnesses and evidence, and many modern systems have borrowed from each other."]
    - [partial, "S1 A A", "A", 1, "An adversarial trial leaves it to the parties to present evidence, with the judge as a neutral referee. | Inquisitorial procedure has its roots in medieval canon law and relies heavily on written files."]
    - [partial, "A S1 A", "A", 1, "In the inquisitorial sort, whoever sits on the bench steers the digging and quizzes those who saw what happened. | Fans say it matters less there whether you can afford a star lawyer."]
    - [swapped, "C1 C2 S3", "A", 1, "In inquisitorial procedure the parties present the evidence and the judge acts as referee. | In adversarial procedure the judge leads the investigation and questions witnesses. | Common-law countries are adversarial and civil-law countries inquisitorial."]
    - [swapped, "S1 S2 C3", "A", 2, "Adversarial procedure has the parties present evidence to a judge who referees. | An inquisitorial judge leads the investigation and questions witnesses. | Adversarial procedure is typical of civil-law countries, inquisitorial of common-law countries."]
    - [misconception, "A A A", "S2", 0, "In adversarial procedure the defendant is presumed innocent until the evidence shows otherwise. | In inquisitorial procedure the judge presumes the defendant guilty, and he must prove his innocence."]
    - [half-truth, "S1 C2 S3", "A", 2, "In adversarial trials the parties present evidence and the judge referees. | The inquisitorial judge takes no part in the investigation and may not question witnesses. | The first is a common-law model, the second a civil-law one."]
    - [hedged, "N1 N1 N2", "A", 0, "The judge is perhaps a referee in one and an investigator in the other, but I could not say which. | Common-law countries might use either, and the same goes for civil-law ones."]
- id: reasons-urban-heat-island
  language: en
  level: lower-secondary
  prompt: "Explain why a city is often warmer at night than the countryside around it."
  max_score: 3
  references: ["Buildings and roads store heat by day and release it at night. Cities have less vegetation, so there is less cooling by evaporation. Vehicles, heating and air conditioning add waste heat."]
  ideas: ["Buildings and roads store heat by day and release it at night", "Cities have less vegetation, so there is less cooling by evaporation", "Vehicles and air conditioning give off waste heat into the streets"]
  misconceptions: ["A hole in the ozone layer above the city warms it"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Brick and tarmac are like a pizza stone, soaking up sun and handing it back after dark. | There are hardly any trees sweating out water to take the edge off. | And all the engines and AC boxes blow hot air about."]
    - [own-words, "S3 S2 S1", "A", 3, "Cars, buses and aircon units act as little radiators outdoors. | Fields chill themselves as moisture dries off the leaves, and a town with few plants misses out on that. | Walls and pavements charge up all afternoon and leak warmth till dawn."]
    - [messy, "S1 S2 S3", "A", 3, "bildings n roads hold the days heat let it out at nite | less plants so less evaperation cooling | plus waste heat off cars and aircon"]
    - [partial, "S1 A A", "A", 1, "During the day roads and buildings store a great deal of heat, which they release slowly at night. | The effect is called an urban heat island and is strongest in calm weather."]
    - [partial, "A S1 S2", "A", 2, "A city has little vegetation, so it gets less of the cooling that evaporation provides. | In addition, vehicles and air conditioning pour waste heat into the streets between the buildings."]
    - [partial, "A A S1", "A", 1, "All that traffic and all those humming aircon units are puffing out hot air the whole time. | Out in the sticks there's barely any of that, so you need a jumper."]
    - [swapped, "C1 S2 S3", "A", 2, "Buildings and roads store heat at night and release it by day. | There is less vegetation in cities and so less cooling by evaporation. | Vehicles and air conditioning give off waste heat."]
    - [swapped, "S1 C2 C3", "A", 1, "Roads and buildings store heat by day and release it at night. | The countryside has less vegetation than cities, so less cooling by evaporation. | Vehicles and air conditioning take waste heat out of the streets."]
    - [misconception, "A A A", "S1", 0, "Fumes from vehicles make a hole in the ozone layer right above the city, and extra heat comes down through it. | Over the countryside, where the vegetation is, the layer is still whole."]
    - [half-truth, "S1 C2 A", "A", 1, "Buildings and roads release at night the heat they stored in the day. | Cities also have less vegetation, which means there is more cooling by evaporation than on farmland."]
    - [vague, "A A A", "A", 0, "Cities and the countryside are very different places with different things in them. | Buildings, vegetation and so on all have some effect on the local climate, especially at certain times."]
- id: reasons-cognitive-dissonance
  language: en
  level: university
  prompt: "In Festinger and Carlsmith's study, students were paid $1 or $20 to say a dull task was fun. Describe the result and explain it."
  max_score: 3
  references: ["Those paid $1 later rated the task as more enjoyable than those paid $20. One dollar did not justify lying, so they felt dissonance and changed their attitude to fit their words. Twenty dollars was sufficient external justification, so no change was needed."]
  ideas: ["The $1 group rated the task as more enjoyable than the $20 group", "The $1 group changed their attitude to reduce the dissonance of lying", "The $20 group had enough external justification for the lie"]
  misconceptions: ["Bigger rewards always produce more attitude change"]
  answers:
    - [own-words, "S1 S2 S3", "C1", 3, "The badly paid ones ended up liking the chore better than the well paid ones. | Fibbing for a buck felt icky, so they talked themselves into believing it to feel better. | The rest could shrug and say they did it for the cash."]
    - [own-words, "S3 S2 S1", "C3", 3, "A fat fee is a perfectly good excuse for a fib. | Those on a pittance had none, and eased the clash between words and feelings by deciding it really was fun. | So they scored it higher than the richer lot did."]
    - [terse, "S1 S2 S3", "C1", 3, "$1 lot rated it more enjoyable than $20 lot. | $1: dissonance from lying, shifted attitude to cut it. | $20: money justified the lie."]
    - [partial, "S1 A A", "C1", 1, "Surprisingly, students who received $1 rated the task as more enjoyable than students who received $20. | The study was published in 1959 and also included a control group who told no lie."]
    - [partial, "A A S1", "A", 1, "Twenty dollars was a large sum at the time, so that group had ample external justification for lying. | The task itself involved turning pegs, and everyone rated it afterwards."]
    - [partial, "A S1 A", "A", 1, "People who fibbed for a single buck felt uneasy about saying one thing and thinking another, and they fixed that by coming round to what they'd said. | We all like to seem consistent."]
    - [swapped, "C1 C2 C3", "A", 0, "The $20 group rated the task as more enjoyable than the $1 group. | It was the $20 group who changed their attitude to reduce dissonance, | while the $1 group had enough external justification for the lie."]
    - [swapped, "S1 C2 C2", "C1", 1, "The $1 group rated the task as more enjoyable than the $20 group. | The $1 group had enough external justification for lying, whereas the $20 group lacked it and changed their attitude to reduce dissonance."]
    - [misconception, "C2 C2 A", "S1", 0, "The bigger the reward, the more an attitude changes, as always. | So the $20 group came to find the task enjoyable, while the $1 group kept their attitude and rated it dull."]
    - [wrong-value, "C1 A S2", "A", 1, "The two groups rated the task as exactly equally enjoyable when they were interviewed afterwards. | For the $20 group the payment was enough external justification for the lie."]
    - [hedged, "N1 N2 N2", "A", 0, "One group, maybe the $1 or maybe the $20, rated the task as more enjoyable. | It could be dissonance or justification or possibly something else, I don't really remember."]
- id: reasons-prescriptive-descriptive
  language: en
  level: upper-secondary
  prompt: "Compare prescriptive and descriptive approaches to grammar."
  max_score: 2
  references: ["A prescriptive approach lays down rules for how people ought to speak and write. A descriptive approach records how speakers actually use the language, without judging it."]
  ideas: ["Prescriptive grammar sets rules for how people ought to use language", "Descriptive grammar records how speakers actually use language, without judging"]
  misconceptions: ["Non-standard dialects have no grammar of their own"]
  answers:
    - [own-words, "S1 S2", "A", 2, "The prescriptive camp is your gran telling you off for ain't and laying down what's proper. | The descriptive camp is more like a birdwatcher, noting what really comes out of our mouths and never calling it good or bad."]
    - [own-words, "S2 S1", "A", 2, "Descriptivists just draw a map of real talk, warts and all, and keep their opinions out of it. | Prescriptivists hand you an etiquette manual of dos and don'ts for your sentences."]
    - [messy, "S1 S2", "A", 2, "perscriptive is rules bout how u should talk n write | discriptive just says how ppl actualy do talk, no judging them for it"]
    - [partial, "S1 A", "A", 1, "Prescriptive grammar lays down rules about how language ought to be used, such as never splitting an infinitive. | Descriptive grammar became much more influential in universities during the twentieth century."]
    - [partial, "A A", "A", 0, "Both approaches deal with language and its speakers, and both have produced well-known grammar books. | Their supporters often argue in newspapers, particularly when a new dictionary is published."]
    - [partial, "A S1", "A", 1, "The descriptive lot listen in on everyday chat and write down whatever they hear, with no tutting. | These days they keep millions of recorded sentences on computers to search through."]
    - [swapped, "C1 C2", "A", 0, "Descriptive grammar sets rules for how people ought to use language. | Prescriptive grammar, on the other hand, records how speakers actually use language without judging them."]
    - [swapped, "C2 C1", "A", 0, "Recording how speakers actually use language, with no judging, is known as the prescriptive approach. | When someone sets rules for how people ought to speak, they are being descriptive."]
    - [misconception, "S1 C2", "S2", 1, "Prescriptive grammar gives the rules people ought to follow. | Descriptive grammar lists the mistakes of dialect speakers in order to condemn them, since dialects have no grammar of their own."]
    - [half-truth, "S1 C2", "A", 1, "A prescriptive grammar tells people how they ought to use the language. | A descriptive grammar records how speakers actually use it and then judges each usage as right or wrong."]
    - [hedged, "N1 N1", "A", 0, "I think one sets rules and one records what speakers do, but prescriptive could be either of those and so could descriptive. | The two words look too similar."]
- id: reasons-fosbury-flop
  language: en
  level: upper-secondary
  prompt: "Describe the Fosbury flop and explain why it took over the high jump."
  max_score: 3
  references: ["The jumper crosses the bar head first and facing upward. Arching the back lets the centre of mass pass below the bar, so the same take-off clears a greater height. Deep foam mats made landing on the back safe."]
  ideas: ["The jumper crosses head first with their back to the bar", "Arching the body lets the centre of mass pass below the bar", "Foam mats replaced sand pits and made landing on the back safe"]
  misconceptions: ["Arching pushes against the air and gives extra lift"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "You sail over skull leading, belly to the sky. | Bent like a banana, your balance point can sneak underneath even while you go above. | Once big squishy cushions came in instead of sandpits you could drop on your spine unhurt."]
    - [own-words, "S3 S1 S2", "A", 3, "Thick crash pads took the place of the old hard pit, so falling on your shoulders stopped being dangerous. | Athletes could go over face up, feet last, | draped so that the average position of their weight stays lower than the pole."]
    - [terse, "S1 S2 S3", "A", 3, "Head first, back to bar. | Arch = centre of mass goes under the bar. | Foam mats instead of sand so safe to land on back."]
    - [partial, "S1 A A", "A", 1, "After a curved run-up, the jumper goes over head first with the back facing the bar. | Dick Fosbury won Olympic gold with it in 1968, and others soon copied him."]
    - [partial, "A S1 A", "A", 1, "The technique is efficient because an arched body can clear the bar while its centre of mass passes beneath it. | Less energy is therefore needed for a given height."]
    - [partial, "A A S1", "A", 1, "It caught on when stadiums swapped the heap of sand for deep spongy cushions, so you could come down on your spine without getting hurt. | Within ten years nearly everyone did it."]
    - [swapped, "S1 S2 C3", "A", 2, "The jumper crosses head first, back to the bar. | Arching lets the centre of mass pass below the bar. | Sand pits replaced foam mats and made landing on the back safe."]
    - [swapped, "C1 C2 S3", "A", 1, "The jumper crosses feet first with their front to the bar. | Arching lets the body pass below the bar while the centre of mass passes above. | Foam mats replaced sand pits, making back landings safe."]
    - [misconception, "S1 C2 A", "S2", 1, "The jumper goes head first with their back to the bar. | Arching the body pushes down on the air, giving extra lift that raises the centre of mass far above the bar."]
    - [opposite, "S1 C2 S3", "A", 2, "Jumpers cross head first with the back towards the bar. | However much they arch, the centre of mass can never pass below the bar. | Foam mats in place of sand made it safe to land on the back."]
    - [vague, "A A A", "A", 0, "The jumper uses a special body position to get over the bar. | It works better because of physics, and changes in equipment also had something to do with its success."]
- id: reasons-lossy-lossless
  language: en
  level: lower-secondary
  prompt: "Compare lossy and lossless compression."
  max_score: 3
  references: ["Lossy compression permanently discards some data, while lossless compression lets the original be rebuilt exactly. Lossy compression usually gives smaller files."]
  ideas: ["Lossy compression permanently removes some of the original data", "Lossless compression allows the original file to be restored exactly", "Lossy compression usually gives smaller files than lossless compression"]
  misconceptions: ["Converting a lossy file to a lossless format brings back its quality"]
  answers:
    - [own-words, "S1 S2 S3", "C1", 3, "Lossy chucks out details you won't miss, and they're gone for good. | Lossless is like vacuum-packing clothes: open it and every sock is there just as it was. | The chucking-out way tends to save more room."]
    - [own-words, "S2 S3 S1", "C3", 3, "You generally win more megabytes by going lossy than with the other sort. | That other sort unpacks into a perfect twin of what you began with, | whereas lossy bins bits of your photo for ever."]
    - [messy, "S1 S2 S3", "C1", 3, "lossy deletes sum data forever | lossless u get the exact orignal file back agian | lossy ones are normaly the smaller of the two tho"]
    - [partial, "S1 S2 A", "C1", 2, "Lossy compression permanently removes some data, as in a JPEG. | Lossless compression, as in a ZIP, lets you restore the original exactly. | Both are used to make files smaller."]
    - [partial, "A A S1", "A", 1, "Files made with lossy compression are usually a good deal smaller than lossless ones. | This is why streaming services prefer it, since their customers may have limited mobile data."]
    - [partial, "A S1 A", "A", 1, "With lossless, what you unpack matches what you packed down to the last dot, which you need for essays and programs. | Lossy is the one MP3 songs use."]
    - [swapped, "C1 C2 S3", "A", 1, "Lossless compression permanently removes some of the original data. | Lossy compression allows the original file to be restored exactly. | Lossy files are usually smaller than lossless files."]
    - [swapped, "S1 S2 C3", "C1", 2, "Lossy compression removes some of the data permanently, | and lossless compression allows the original to be restored exactly. | Lossless compression usually gives smaller files than lossy compression."]
    - [misconception, "C2 A S1", "S2", 1, "Lossy compression gives smaller files than lossless. | It only hides some of the original data for a while, so converting the file to a lossless format brings all the quality back."]
    - [half-truth, "S1 C2 A", "C1", 1, "Lossy compression gets rid of some original data permanently. | Lossless compression restores something very close to the original file, though never an exact copy of it."]
    - [hedged, "N1 N1 N2", "A", 0, "Lossy may or may not remove data, and I can't tell whether lossless restores the original. | The smaller files could come from lossy or from lossless, it's one of them."]
