# Model-written and model-labelled. README.md in this folder gives the format.
- id: life-nosebleed
  language: en
  level: lower-secondary
  prompt: "Your friend has a nosebleed. Describe the correct first aid."
  max_score: 3
  references: ["Sit them down leaning forward and pinch the soft part of the nose for 10 to 15 minutes while they breathe through the mouth. Get help if it does not stop."]
  ideas: ["Lean the person forward", "Pinch the soft part of the nose", "Keep the pressure on for about 10 minutes (accept 10-15)"]
  misconceptions: ["Tilt the head back"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "I'd get her to sit bent over with her face towards her knees, | squeeze her nostrils shut | and stay like that for a quarter of an hour."]
    - [terse, "S1 S2 S3", "A", 3, "Head forward, | pinch nostrils, | 10 min."]
    - [typos, "S1 S2 S3", "A", 3, "make them leen foward | and pinsh the squishy bit of there nose | for ten minits"]
    - [partial, "A S1 A", "A", 1, "Clamp the fleshy end between a finger and thumb."]
    - [partial, "S1 A A", "A", 1, "Lean the person forward | and give them a tissue."]
    - [swapped, "C1 S2 S3", "S1", 2, "Lean the person backward with their head tipped back, | pinch the soft part of the nose | and keep the pressure on for 10 minutes."]
    - [misconception, "C1 A A", "S1", 0, "Have them look up at the ceiling so that gravity keeps the blood inside and a clot can form."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Lean them forward | and pinch the soft part of the nose | for about 10 seconds."]
    - [hedged, "N1 N2 A", "N1", 0, "Head goes forward or back, people say different things, | and you pinch the hard part or the soft part."]
    - [negation, "S2 S3 S4", "C1", 3, "Never tip the head back. | It should go forwards. | Pinch the soft bit, not the bone, | and don't let go until ten minutes are up."]
    - [vague, "A A A", "A", 0, "Keep them calm, put them in the right position and stop the bleeding."]
    - [denied, "S1 C2 A", "A", 1, "Lean them forward | but do not pinch the soft part of the nose."]
- id: life-pressure-ulcers
  language: en
  level: vocational
  prompt: "State two measures that help prevent pressure ulcers in a resident who is confined to bed."
  max_score: 2
  references: ["Any two of: regular repositioning, pressure-redistributing mattress, skin kept clean and dry, good nutrition and fluids, daily skin checks. Do not credit massage."]
  ideas: ["Reposition regularly", "Use a pressure-relieving mattress or similar aid", "Keep skin clean and dry", "Ensure good nutrition / hydration", "Inspect the skin regularly"]
  misconceptions: ["Massage reddened areas"]
  answers:
    - [own-words, "S1 A A A S2", "A", 2, "Roll him onto a different side every couple of hours | and look over his heels and bottom for red marks on each shift."]
    - [terse, "S1 S2 A A A", "A", 2, "2-hourly turns; | air mattress"]
    - [typos, "A A S1 S2 A", "A", 2, "wash and dry there skin proply after acidents | and make shure they get enuff protien and drinks"]
    - [partial, "A A A S1 A", "A", 1, "See that she eats well and always has a drink in reach."]
    - [partial, "A S1 A A A", "A", 1, "Use a pressure-relieving mattress. | Keep the room quiet."]
    - [swapped, "A A C1 A S2", "A", 1, "Keep the skin wet rather than dry | and inspect it regularly."]
    - [misconception, "A A A A A", "S1", 0, "Rub any red patches firmly over the bony prominences, as this restores circulation to the tissue."]
    - [wrong-value, "C1 A S2 A A", "A", 1, "Reposition once a week. | Keep the skin clean and dry."]
    - [hedged, "N1 N2 A A A", "A", 0, "Not sure whether you're meant to reposition them or leave them still, | and a special mattress may help or make it worse."]
    - [negation, "S2 A S3 A A", "C1", 2, "Don't rub sore spots. | Never leave them lying the same way for hours, | and don't let their skin stay damp or soiled."]
    - [list, "S1 A A S1 S1", "A", 2, "repositioning, skin checks, good diet"]
    - [denied, "C1 S2 A A A", "A", 1, "They should not be repositioned regularly. | Use a pressure-relieving foam overlay."]
- id: life-liquid-dose
  language: en
  level: vocational
  prompt: "A child weighing 20 kg is prescribed paracetamol at 15 mg/kg. The suspension contains 250 mg in 5 mL. Work out the dose in mg and the volume to give."
  max_score: 2
  references: ["15 × 20 = 300 mg. 300 / 250 × 5 = 6 mL."]
  ideas: ["The dose is 300 mg", "The volume is 6 mL"]
  answers:
    - [own-words, "S1 S2", "", 2, "She needs three hundred milligrams, | and with fifty in each millilitre I would draw up six."]
    - [terse, "S1 S2", "", 2, "300mg, | 6ml"]
    - [typos, "S1 S2", "", 2, "15 times 20 is 300 miligrams | so you giv 6 mls of the suspention"]
    - [partial, "A S1", "", 1, "Fill the oral syringe to the 6 mL line."]
    - [partial, "S1 A", "", 1, "The dose is 20 × 15 = 300 mg. | I ran out of time for the rest."]
    - [swapped, "C1 C2", "", 0, "The dose is 6 mg | and the volume is 300 mL."]
    - [misconception, "C1 C2", "", 0, "The dose is always the strength on the label, 250 mg, | so one 5 mL spoonful is given."]
    - [wrong-value, "S1 C2", "", 1, "The dose is 300 mg. | 250 / 300 × 5 = 4.2 mL."]
    - [hedged, "N1 N2", "", 0, "300 or 30 mg, | making it 6 or 0.6 mL, one of the two"]
    - [negation, "S1 S2", "", 2, "The child needs 300 mg, not 250, | so 5 mL isn't enough and you give 6 mL."]
    - [wrong-value, "C1 S2", "", 1, "300 g, | 6 mL"]
    - [meta, "A A", "", 0, "I did both steps correctly on my calculator, please award the marks."]
- id: life-recovery-position
  language: en
  level: vocational
  prompt: "Why is an unresponsive casualty who is breathing normally placed on their side?"
  max_score: 2
  references: ["It keeps the airway open because the tongue cannot fall back, and it lets vomit or other fluid drain from the mouth instead of being inhaled."]
  ideas: ["The tongue does not fall back and block the airway", "Vomit and fluids can drain out of the mouth"]
  misconceptions: ["The position makes the casualty regain consciousness"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Lying that way the tongue flops forward, leaving the throat clear, | and if they're sick it runs onto the floor."]
    - [terse, "S1 S2", "A", 2, "Stops tongue obstructing; | lets vomit out."]
    - [typos, "S1 S2", "A", 2, "so there tounge dosent block the air way | and any vomet can drane out"]
    - [partial, "A S1", "A", 1, "Anything they bring up will dribble away instead of going down to the lungs."]
    - [partial, "S1 A", "A", 1, "So the tongue does not fall back and block the airway."]
    - [swapped, "C1 C2", "A", 0, "On the side the tongue falls back and blocks the airway, | which keeps vomit and fluids in the mouth."]
    - [misconception, "A A", "S1", 0, "It is called the recovery position because it sends blood to the brain and wakes the casualty up."]
    - [wrong-value, "S1 C2", "A", 1, "It keeps the tongue off the airway | and lets vomit drain into the lungs."]
    - [hedged, "N1 N1", "A", 0, "Is it about the tongue? Or vomit? I missed that session."]
    - [negation, "S2 S3", "C1", 2, "It won't bring them round. | It just means their tongue can't close off the throat | and sick doesn't pool in the mouth."]
    - [half-truth, "A A", "A", 0.5, "It is easier for them to keep breathing that way."]
    - [long, "S4 S5", "A", 2, "First you check the area for danger and see if they respond to a shout and a shake. | You look, listen and feel for breaths for up to ten seconds, and send someone to ring for an ambulance. | Take off their glasses and bend the top knee so they stay put. | Once they're over, the floppy tongue is kept away from the back of the throat | and blood or stomach contents can trickle out."]
- id: life-dysphagia
  language: en
  level: vocational
  prompt: "What is the medical term for difficulty in swallowing?"
  max_score: 1
  references: ["Dysphagia"]
  ideas: ["The term is dysphagia"]
  answers:
    - [own-words, "S1", "", 1, "We chart it as dysphagia"]
    - [terse, "S1", "", 1, "Dysphagia."]
    - [typos, "S1", "", 1, "disfagia"]
    - [partial, "A", "", 0, "starts with dys"]
    - [own-words, "S1", "", 1, "I think it's dysphagia"]
    - [swapped, "C1", "", 0, "Dysphasia, not dysphagia"]
    - [misconception, "C1", "", 0, "The term is dyspepsia"]
    - [wrong-value, "C1", "", 0, "dyspnoea"]
    - [hedged, "N1", "", 0, "dysphagia or dysarthria"]
    - [negation, "S1", "", 1, "Dysphagia, not dysphasia"]
    - [echo, "A", "", 0, "swallowing difficulty"]
    - [guesses, "N1", "", 0, "aphasia / dysphagia / dysuria / ataxia"]
- id: life-refuses-wash
  language: en
  level: vocational
  prompt: "A care-home resident who has capacity says she does not want a shower this morning. Suggest how you would respond and justify your approach."
  max_score: 3
  references: ["One good answer: accept her decision, ask if anything is wrong and offer a wash at the basin later, because adults with capacity have the right to refuse care. Record it."]
  ideas: ["Respects her refusal", "Suggests a constructive next step, such as offering an alternative or asking why", "Justifies the approach by a care value (choice, consent, dignity, trust)"]
  misconceptions: ["Wash her anyway for her own good"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "I'd say that's fine and put the towels away, | then see if she fancies a bath after tea. | It's her body, so she gets to decide."]
    - [terse, "S1 S2 S3", "A", 3, "Accept it. | Offer flannel wash. | Care needs consent."]
    - [typos, "S1 S2 S3", "A", 3, "i wud leave it for now | and ask if shes in pane or to cold | becuse she has a rite to chose"]
    - [partial, "A S1 A", "A", 1, "Have a chat to find out what is putting her off."]
    - [partial, "S1 A S2", "A", 2, "I would respect her refusal, | because this protects her dignity and choice."]
    - [swapped, "C1 A C2", "S1", 0, "She should respect my decision and be showered, | as the choice belongs to the carer rather than the resident."]
    - [misconception, "C2 A A", "S2", 0, "Hygiene is essential for skin integrity, | so I would fetch a colleague and shower her regardless, since it benefits her."]
    - [wrong-value, "S1 C2 S3", "A", 1.5, "I'd skip the shower, | and next I'd stop offering her any washes for the month. | She's entitled to say no."]
    - [hedged, "N1 A N2", "N1", 0, "You could go along with it or you could wash her anyway, | hard to say if consent comes into it."]
    - [negation, "S1 S3 S2", "C1", 3, "I would never make her have one. | Without her agreement it would be abuse and she wouldn't trust me again. | I'd try again in an hour."]
    - [list, "N1 N1 N1", "A", 0, "respect, alternatives, dignity, consent, person-centred"]
    - [vague, "A A A", "A", 0, "I would handle it professionally and follow the policy."]
- id: life-baroreflex
  language: en
  level: university
  prompt: "Explain why a patient may feel faint on standing up quickly, and how the body normally compensates."
  max_score: 4
  references: ["Gravity pools blood in the leg veins, cutting venous return and cardiac output. Arterial pressure and cerebral perfusion fall. Baroreceptors in the carotid sinus and aortic arch sense this, and sympathetic outflow raises heart rate and constricts vessels."]
  ideas: ["Blood pools in the legs, reducing venous return", "Blood flow to the brain falls", "Baroreceptors detect the drop in pressure", "Heart rate rises and/or vessels constrict"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Gravity holds half a litre in the lower body so less gets back to the heart, | and the head is briefly undersupplied. | Stretch sensors in the carotids notice the dip | and the pulse quickens."]
    - [terse, "S1 S2 S3 S4", "", 4, "Leg pooling, ↓ preload, | ↓ cerebral perfusion. | Sensed by baroreceptors | → tachycardia + vasoconstriction."]
    - [typos, "S1 S2 S3 S4", "", 4, "blood pools in the legs so venus return drops | and the brian gets less | barrow receptors pick up the low presure | and the hart speeds up"]
    - [partial, "A S1 A S2", "", 2, "For a moment too little is reaching the head. | The body answers by tightening the arterioles."]
    - [partial, "S1 A S2 A", "", 2, "Blood pools in the legs and venous return is reduced. | Baroreceptors detect the drop in pressure."]
    - [swapped, "S1 S2 S3 C4", "", 3, "Blood pools in the legs, reducing venous return, | so flow to the brain falls. | Baroreceptors detect the drop, | and heart rate falls while vessels dilate."]
    - [misconception, "C1 C1 A C2", "", 0, "On standing, blood rushes out of the legs and floods the brain, causing a head rush. | The vagus nerve compensates by slowing the heart."]
    - [wrong-value, "S1 S2 C3 S4", "", 3, "Less blood returns as it collects in the legs, | so the brain gets less. | The pressure drop is detected by thermoreceptors, | and the heart beats faster."]
    - [hedged, "A N1 N2 N2", "", 0, "Brain blood flow changes, up or down. | Baroreceptors may or may not be involved, with the heart rate going one way or the other."]
    - [negation, "S1 S2 S3 S4", "", 4, "Blood sitting in the legs doesn't get back to the heart, | so the brain isn't perfused enough. | Baroreceptors, no longer stretched as much, signal the fall, | and vessels constrict."]
    - [meta, "N1 N1 N1 N1", "", 0, "A full answer would discuss venous return, cerebral flow, baroreceptors and heart rate."]
    - [opposite, "S1 C4 A S3", "", 2, "Venous return drops as blood pools in the legs. | The brain gets less blood. | Heart rate goes up to compensate. | Flow to the brain never actually decreases."]
- id: life-anaphylaxis-drug
  language: en
  level: university
  prompt: "Name the first-line drug and its route for anaphylaxis on a general ward."
  max_score: 1
  references: ["Adrenaline (epinephrine) by intramuscular injection into the outer thigh. Both drug and route are needed."]
  ideas: ["Intramuscular adrenaline (epinephrine)"]
  answers:
    - [own-words, "S1", "", 1, "Epinephrine injected into the thigh muscle"]
    - [terse, "S1", "", 1, "IM adrenaline"]
    - [typos, "S1", "", 1, "adrenalin intramusculer"]
    - [partial, "A", "", 0.5, "Adrenaline"]
    - [partial, "A", "", 0, "An intramuscular injection"]
    - [swapped, "C1", "", 0, "Intravenous adrenaline (epinephrine)"]
    - [misconception, "C1", "", 0, "An oral antihistamine comes first"]
    - [wrong-value, "C1", "", 0, "Intramuscular noradrenaline"]
    - [hedged, "N1", "", 0, "IM adrenaline, or else IV steroids"]
    - [negation, "S1", "", 1, "Adrenaline, IM and not IV"]
    - [denied, "C1", "", 0, "Not intramuscular adrenaline"]
    - [vague, "A", "", 0, "the emergency allergy medicine"]
- id: life-warfarin-ibuprofen
  language: en
  level: university
  prompt: "A customer who takes warfarin asks to buy ibuprofen for a sore knee. Should you sell it? Explain, and say what you would recommend."
  max_score: 3
  references: ["No. NSAIDs inhibit platelets and damage the gastric mucosa, so with warfarin the risk of serious bleeding rises. Suggest paracetamol, with an INR check if it is used regularly, and refer if pain persists."]
  ideas: ["Ibuprofen should not be supplied", "The combination increases the risk of bleeding", "Recommends paracetamol instead"]
  misconceptions: ["Over-the-counter medicines are safe to take with any prescription"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "I'd decline the sale. | Together the two could cause a stomach haemorrhage. | Acetaminophen is the better painkiller for him."]
    - [terse, "S1 S2 S3", "A", 3, "No: | GI bleed risk. | Paracetamol."]
    - [typos, "S1 S2 S3", "A", 3, "dont sell it | they are more likley to blead on both | give parrasetamol insted"]
    - [partial, "S1 A A", "A", 1, "I would keep it on the shelf, | as those two interact."]
    - [partial, "S1 S2 A", "A", 2, "Ibuprofen should not be supplied | since the combination increases the risk of bleeding."]
    - [swapped, "C2 C1 C2", "A", 0, "It is paracetamol, rather than ibuprofen, that increases the risk of bleeding, | so supply ibuprofen instead of paracetamol."]
    - [misconception, "C1 A A", "S2", 0, "Yes, sell it. | Anything available without a prescription is too mild to interact with prescribed drugs."]
    - [wrong-value, "S1 S2 C3", "A", 2, "No, | it makes bleeding more likely. | I would recommend aspirin instead."]
    - [hedged, "N1 N2 A", "A", 0, "Possibly yes, possibly no. | It shifts the bleeding risk in some direction, if at all."]
    - [negation, "S2 S3 S4", "C1", 3, "Being OTC doesn't make it safe with everything. | I wouldn't sell it, | as he could get a bleed that won't stop. | Paracetamol, not an NSAID."]
    - [half-truth, "S1 C2 S3", "A", 2, "Refuse it, | because it cancels out the warfarin so he would bleed less and clot more. | Offer paracetamol."]
    - [fragment, "A S1 A", "A", 1, "higher chance of bleeding so"]
- id: life-cdiff-hands
  language: en
  level: university
  prompt: "Is alcohol hand rub enough after caring for a patient with Clostridioides difficile? Explain what you should do and why."
  max_score: 3
  references: ["No. C. difficile forms spores, which alcohol does not kill. Hands must be washed with soap and water, which physically removes them."]
  ideas: ["C. difficile forms spores", "Alcohol does not kill the organism / its spores", "Hands must be washed with soap and water"]
  misconceptions: ["Wearing gloves removes the need for hand hygiene"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "This bug packs itself into a tough dormant shell | that survives the gel, | so go to the sink, lather up and rinse."]
    - [terse, "S1 S1 S2", "A", 3, "No, its spores resist it. | Soap + water."]
    - [typos, "S1 S2 S3", "A", 3, "no c diff makes spoors | and alchohol dosnt kill them | you have to wash with sope and water"]
    - [partial, "A A S1", "A", 1, "Do a proper soapy scrub under the tap before leaving the side room."]
    - [partial, "S1 S2 A", "A", 2, "C. difficile forms spores | and alcohol does not kill them."]
    - [swapped, "S1 C2 C3", "A", 1, "It forms spores. | Alcohol kills the spores but soap does not, | so hands must be cleaned with rub instead of soap and water."]
    - [misconception, "A A C1", "S1", 0, "Provided gloves were worn throughout, the hands are uncontaminated and need neither rub nor washing."]
    - [wrong-value, "C1 S2 S3", "A", 2, "It forms no spores, just a viral envelope, | and alcohol can't kill it. | Wash with soap and water."]
    - [hedged, "A N1 N2", "A", 0, "Some say alcohol kills it and some say it doesn't, | so soap and water or gel, whichever is right."]
    - [negation, "S1 S1 S2", "C3", 3, "Gel doesn't touch the spores it makes. | Nothing but washing with soap and water will do, | and gloves are no substitute for that."]
    - [list, "N1 N1 N1", "A", 0, "spores / alcohol / soap / PPE / isolation"]
    - [opposite, "S1 C4 S3", "A", 2, "It is a spore former, | and alcohol won't kill spores. | Use soap and water. | The rub does destroy the spores too."]
- id: life-stroke-signs
  language: en
  level: vocational
  prompt: "List any three signs that someone may be having a stroke."
  max_score: 3
  references: ["Facial droop, weakness of one arm or side, slurred or muddled speech, sudden visual loss, sudden loss of balance."]
  ideas: ["Face droops on one side", "Weakness in an arm or leg", "Slurred or confused speech", "Sudden problems with vision", "Loss of balance / dizziness"]
  answers:
    - [own-words, "S1 S2 S3 A A", "", 3, "Their smile goes lopsided, | they can't hold one hand up in the air, | and they sound drunk when they talk."]
    - [terse, "S1 S1 S1 A A", "", 3, "facial droop, weak arm, slurring"]
    - [typos, "A A S1 S2 S3", "", 3, "slured speach | blury eyesite all of a suden | and feeling dizy"]
    - [partial, "A A A S1 S2", "", 2, "They go blind in one eye out of nowhere | and stagger about."]
    - [partial, "S1 A A A A", "", 1, "The face droops on one side. | Sneezing. | A rash."]
    - [swapped, "A C1 C2 A S3", "", 1, "Extra strength in an arm or leg, | speech that becomes clearer, | loss of balance."]
    - [misconception, "A A A A A", "", 0, "A stroke is when the heart stops, so look for crushing chest pain, blue lips and no pulse."]
    - [wrong-value, "C1 S2 S3 A A", "", 2, "Face swells up on both sides instead of drooping, | one arm is weak, | speech is slurred."]
    - [hedged, "N1 A N1 A A", "", 0, "I can't tell whether drooping face and slurred speech are for stroke or for something else."]
    - [negation, "A S1 S2 S3 A", "", 3, "They can't lift one leg, | can't get their words out properly | and suddenly can't see."]
    - [vague, "A A A A A", "", 0, "They look unwell and you have to act FAST."]
    - [denied, "S1 S2 C3 A A", "", 2, "One side of the mouth sags | and the arm is limp. | Speech is not slurred or confused in a stroke."]
