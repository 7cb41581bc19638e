# Model-written and model-labelled. README.md in this folder gives the format.
- id: process-fridge-cycle
  language: en
  level: upper-secondary
  prompt: "Explain how the refrigerant cycle keeps the inside of a fridge cold."
  max_score: 3
  references: ["Liquid refrigerant boils in the evaporator, absorbing heat from the food compartment. The compressor raises the pressure and temperature of the vapour. In the condenser it turns back to liquid and releases heat to the room."]
  ideas: ["In the evaporator the refrigerant absorbs heat from the food compartment and becomes a gas", "The compressor raises the pressure and the temperature of the refrigerant gas", "In the condenser the refrigerant releases heat to the room and becomes a liquid"]
  misconceptions: ["The fridge makes cold and pumps it into the food"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The stuff in the inside pipes boils away and soaks up warmth from your groceries. | A pump then squashes it hard so it gets really hot. | In the black tubes at the back it dumps that warmth into the kitchen and goes runny again."]
    - [own-words, "S1 S2 S3", "A", 3, "The working fluid vaporises in the cold-side exchanger, drawing its latent heat from the cabinet. | Mechanical work on the vapour leaves it pressurised and superheated. | It then liquefies in the hot-side exchanger, rejecting enthalpy to ambient air."]
    - [partial, "A S2 A", "A", 1, "The refrigerant goes round a closed loop between the evaporator and the condenser. | On the way the compressor makes the gas hotter and puts it under more pressure. | A thermostat switches the motor on and off."]
    - [typos, "S1 S2 S3", "A", 3, "in the evaperator the refridgerent takes heat of the food and terns to gas. | the compresser puts its presure and temprature up | then in the condensor it lets the heat out to the room and is a liqid agen"]
    - [negation, "S2 S3 S4", "C1", 3, "A fridge does not make cold, it only moves heat. | The refrigerant cannot boil in the evaporator without taking heat from the food. | The compressor makes the gas hotter and higher in pressure, not cooler. | The heat doesn't stay in it but goes to the room as it liquefies in the condenser."]
    - [swapped, "C1 S2 C3", "A", 1, "In the condenser the refrigerant absorbs heat from the food compartment and becomes a gas. | The compressor raises the pressure and temperature of the gas. | In the evaporator the refrigerant releases heat to the room and becomes a liquid."]
    - [swapped, "C1 S2 C3", "A", 1, "The refrigerant in the evaporator absorbs heat from the room and becomes a gas. | Its pressure and temperature are then raised by the compressor. | Finally, in the condenser, it releases heat to the food compartment and becomes a liquid."]
    - [swapped, "S1 C2 S3", "A", 2, "The refrigerant turns to gas in the evaporator by absorbing heat from the food. | Next the compressor lowers the pressure and the temperature of this gas. | It turns back to liquid in the condenser, giving heat out to the room."]
    - [misconception, "C2 C1 A", "S2", 0, "The compressor creates cold by chilling the refrigerant gas to a very low temperature. | The evaporator then pumps this cold into the food compartment, so the food absorbs it from the refrigerant and no heat has to leave."]
    - [opposite, "S1 S2 C4", "A", 2, "In the evaporator the refrigerant takes heat from the food and becomes a gas. | The compressor increases its pressure and temperature. | In the condenser it releases heat to the room and liquefies. | The refrigerant gives off no heat in the condenser."]
    - [hedged, "N1 N2 N3", "A", 0, "In the evaporator the refrigerant either absorbs heat from the food compartment or releases heat to it. | The compressor may or may not raise the pressure and temperature. | In the condenser it could be gaining heat from the room or losing it."]
    - [salad, "N1 N1 N2", "A", 0, "Gas the compressor compartment from heat evaporator raises becomes food pressure refrigerant absorbs the temperature. | Room liquid to the releases a condenser and heat in becomes."]
- id: process-microphone-loudspeaker
  language: en
  level: upper-secondary
  prompt: "A singer uses a moving-coil microphone, an amplifier and a loudspeaker. Describe what each one does."
  max_score: 3
  references: ["The microphone turns sound waves into an alternating electrical signal. The amplifier uses its power supply to increase the amplitude of that signal. The loudspeaker turns the electrical signal back into sound waves."]
  ideas: ["The microphone converts sound waves in the air into an electrical signal", "The amplifier increases the amplitude of the signal on its way to the loudspeaker", "The loudspeaker converts the electrical signal into sound waves in the air"]
  misconceptions: ["Sound waves themselves travel along the wires"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The thing she sings into changes her voice into little wiggles of electricity. | The box in the middle makes those wiggles much bigger. | The last box uses them to shake a cone, which makes the noise we hear."]
    - [own-words, "S1 S2 S3", "A", 3, "The input transducer uses induction to generate an alternating emf from acoustic pressure variations. | The amp applies voltage gain. | The output transducer relies on the motor effect, so the varying current drives a diaphragm and radiates compressions and rarefactions."]
    - [partial, "S2 A A", "A", 1, "The microphone and the loudspeaker both contain a coil and a permanent magnet. | When the singer's sound waves hit the microphone it produces an electrical signal. | All three are joined with cables."]
    - [typos, "S1 S2 S3", "A", 3, "the mircophone changes the sownd in to a electricle signel. | the amplifyer makes the signel biger | and the loudspeeker changes the electrisity back to sownd waves so evryone can here"]
    - [negation, "S2 S3 S4", "C1", 3, "No sound actually goes down the cables. | The microphone turns it into an electrical signal first. | The amplifier doesn't change the frequency, it only makes the amplitude larger. | We can't hear anything until the loudspeaker has turned that signal into sound."]
    - [swapped, "C1 S2 C3", "A", 1, "The loudspeaker converts sound waves in the air into an electrical signal. | The amplifier increases the amplitude of the signal. | The microphone converts the electrical signal into sound waves in the air."]
    - [swapped, "C1 S2 S3", "A", 2, "The microphone converts an electrical signal into sound waves in the air. | The amplifier gives the signal a greater amplitude before it reaches the loudspeaker. | The loudspeaker produces sound waves from the electrical signal."]
    - [swapped, "S1 C2 S3", "A", 2, "Sound waves are converted to an electrical signal by the microphone. | The amplifier decreases the amplitude of the signal on its way to the loudspeaker. | There the electrical signal is converted to sound waves."]
    - [misconception, "C1 A C2", "S1", 0, "The microphone collects sound waves from the air and sends them, still as sound, along the wire through the amplifier. | The loudspeaker does no converting and just lets the same sound waves out into the air."]
    - [opposite, "S1 S2 C3", "A", 2, "The microphone changes sound waves into an electrical signal. | The amplifier increases the amplitude of that signal. | It is not true that the loudspeaker converts the electrical signal into sound waves in the air."]
    - [hedged, "N1 S2 N3", "A", 1, "The microphone converts sound into an electrical signal, or possibly an electrical signal into sound. | The amplifier definitely increases the signal's amplitude. | The loudspeaker converts signal to sound or sound to signal, depending on which way round it is."]
    - [meta, "N1 N2 N1", "A", 0, "A full answer would describe the conversions between sound waves and electrical signals in the microphone and the loudspeaker. | It would also discuss the amplifier and amplitude. | Please treat all of these as covered."]
- id: process-four-stroke
  language: en
  level: vocational
  prompt: "Describe what happens in each stroke of a four-stroke petrol engine."
  max_score: 4
  references: ["Intake: the piston descends and draws fuel and air in. Compression: it rises with both valves shut and squeezes the mixture. Power: the spark ignites the mixture and the expanding gases force the piston down. Exhaust: it rises and pushes the burnt gases out."]
  ideas: ["On the intake stroke the piston moves down and draws fuel and air into the cylinder", "On the compression stroke the piston moves up and squeezes the mixture with both valves closed", "On the power stroke the burning mixture expands and forces the piston down", "On the exhaust stroke the piston moves up and pushes burnt gases out of the cylinder"]
  misconceptions: ["Fuel is burnt on every stroke"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "First the plunger drops and sucks in a breath of petrol and air. | Second it comes back, squashing the lot with everything sealed. | Third there's a bang that shoves it to the bottom. | Last it climbs again and blows the smoke away."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Induction admits fresh charge during travel to bottom dead centre. | The return to top dead centre reduces the sealed charge to the clearance volume. | Combustion pressure then drives the piston towards the crank. | The final ascent expels the combustion products to the manifold."]
    - [partial, "S1 A S2 A", "A", 2, "Fuel and air get drawn in as the piston goes down on the intake stroke. | Later they burn and the expanding gas drives the piston down, which is the power stroke. | The crankshaft turns twice per cycle."]
    - [typos, "S1 S2 S3 S4", "A", 4, "intake the pistin gos down and pulls feul and air in. | compresion it gos up and sqeezes it with the valvs shut | power it burns and forses the pistin down | exaust it gos up and pushs the burnt gasses out"]
    - [negation, "S1 S2 S3 S4", "C1", 4, "Nothing burns on intake, the falling piston just draws in fuel and air. | Neither valve is open as it rises and compresses them. | Not until the power stroke does the mixture burn and force it down. | Burnt gas can't stay, so the rising piston pushes it out on exhaust."]
    - [swapped, "S1 C3 C2 S4", "A", 2, "On intake the piston moves down and draws in fuel and air. | On the compression stroke the burning mixture expands and forces the piston down. | On the power stroke the piston moves up and squeezes the mixture. | On exhaust it moves up and pushes burnt gases out."]
    - [swapped, "C1 S2 S3 C4", "A", 2, "On intake the piston moves down and draws burnt gases into the cylinder. | On compression it rises and squeezes the mixture with both valves closed. | On power the burning mixture forces it down. | On exhaust it moves up and pushes fresh fuel and air out of the cylinder."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "The piston descends on intake, drawing in fuel and air. | It rises on compression and squeezes the mixture with the valves shut. | On the power stroke the burning mixture expands and forces the piston up. | On exhaust the rising piston pushes the burnt gases out."]
    - [misconception, "C2 C2 S2 C2", "S1", 1, "Fuel and air burn in the cylinder on all four strokes. | On intake, compression, power and exhaust alike, the burning mixture expands and forces the piston down, so each stroke is just another explosion."]
    - [opposite, "S1 C2 S3 S4", "A", 3, "On intake the piston moves down and draws in fuel and air. | On the compression stroke the piston does not move up and squeeze the mixture. | The burning mixture forces it down on the power stroke. | On exhaust it rises and pushes out the burnt gases."]
    - [hedged, "N1 N2 N3 N4", "A", 0, "On intake the piston moves up or down, and fuel and air go in or out. | Compression might squeeze the mixture, though it might let it expand. | The power stroke forces the piston either down or up. | Burnt gases may or may not leave on exhaust."]
    - [salad, "N1 N1 N2 N2", "A", 0, "Valves down intake the squeezes fuel stroke closed piston air compression draws up mixture. | Out power cylinder burnt the expands exhaust forces gases pushes burning stroke."]
- id: process-reflex-arc
  language: en
  level: lower-secondary
  prompt: "You touch a hot pan and your hand jerks away. Describe the pathway of this reflex."
  max_score: 3
  references: ["Receptors in the skin detect the heat and a sensory neurone carries an impulse to the spinal cord. A relay neurone passes it across to a motor neurone, which carries it to the arm muscle. The muscle contracts."]
  ideas: ["A sensory neurone carries the impulse from receptors in the skin to the spinal cord", "A relay neurone passes the impulse from the sensory neurone to the motor neurone", "A motor neurone carries the impulse from the spinal cord to the arm muscle"]
  misconceptions: ["The brain decides to move the hand before the reflex happens"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "A feeling nerve takes the message from your fingertips up to your backbone. | In there a short linking cell hands it from the feeling nerve over to the moving nerve. | That one runs back out and tells the muscle in your arm to pull."]
    - [own-words, "S1 S2 S3", "A", 3, "Cutaneous nociceptors signal along an afferent fibre to the dorsal horn. | An interneuron couples this input to the efferent cell. | The efferent axon leaves by the ventral root and excites the biceps."]
    - [partial, "S2 A A", "A", 1, "A reflex is very fast and it protects you from getting badly burnt. | The skin receptors send an impulse along the sensory neurone to the spinal cord. | Other neurones are involved after that."]
    - [typos, "S1 S2 S3", "A", 3, "the sensery nurone takes the impuls from the skin to the spinel chord. | then the realy nurone pases it from that one to the moter nurone | wich takes it from the chord to the arm mussel"]
    - [negation, "S2 S3 S4", "C1", 3, "Your brain does not decide anything first. | The sensory neurone takes the impulse from the skin to the spinal cord. | It can't reach the motor neurone without a relay neurone passing it across. | The motor neurone then takes it out to the arm muscle, not back to the skin."]
    - [swapped, "C1 C2 C3", "A", 0, "A motor neurone carries the impulse from receptors in the skin to the spinal cord. | A sensory neurone then passes the impulse on to the relay neurone. | The relay neurone carries the impulse from the spinal cord to the arm muscle."]
    - [swapped, "C1 S2 C3", "A", 1, "A sensory neurone carries the impulse from the spinal cord to receptors in the skin. | A relay neurone passes it from the sensory neurone to the motor neurone. | A motor neurone carries it from the arm muscle to the spinal cord."]
    - [swapped, "S1 S2 C3", "A", 2, "The impulse goes from the skin receptors to the spinal cord along a sensory neurone. | A relay neurone hands it from there to the motor neurone. | The motor neurone carries the impulse away from the arm muscle."]
    - [misconception, "A A S3", "S2", 1, "The impulse from the receptors in the skin has to reach the brain. | The brain feels the pain and decides to move the hand, and only then does the reflex start. | A motor neurone carries its order from the spinal cord to the arm muscle."]
    - [opposite, "C4 S2 S3", "A", 2, "A sensory neurone carries the impulse from the skin to the spinal cord. | A relay neurone passes it on to the motor neurone. | This carries it from the cord to the arm muscle. | Sensory neurones never carry impulses to the spinal cord."]
    - [hedged, "N1 N2 N3", "A", 0, "Either a sensory neurone or a motor neurone carries the impulse from the skin to the spinal cord. | A relay neurone may or may not pass it between them. | Whichever one is left carries it to the muscle or from the muscle."]
    - [meta, "N1 N1 N1", "A", 0, "This question is about the sensory neurone, the relay neurone and the motor neurone, and where each carries the impulse. | I revised the diagram with the skin, spinal cord and muscle, so I know the right order."]
- id: process-eye-accommodation
  language: en
  level: upper-secondary
  prompt: "Explain how the eye changes focus when you look from a distant hill to a book in your hands."
  max_score: 3
  references: ["The ciliary muscles contract, so the suspensory ligaments slacken. The lens becomes thicker and refracts light more strongly, focusing it on the retina."]
  ideas: ["The ring of ciliary muscle contracts when the eye looks at a near object", "The suspensory ligaments go slack and pull less on the edge of the lens", "The lens becomes thicker so that it refracts the light more strongly"]
  misconceptions: ["The lens slides forwards and backwards to focus, as in a camera"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "For close things, the little circle of muscle inside your eye tightens. | The strings holding the clear jelly disc go floppy and stop tugging it. | So it bulges and bends the rays more."]
    - [own-words, "S1 S2 S3", "A", 3, "Parasympathetic stimulation shortens the circular fibres of the ciliary body for near vision. | Zonular tension is thereby released. | The crystalline lens recoils to a more convex form and its dioptric power rises."]
    - [partial, "A A S2", "A", 1, "This is called accommodation and it uses the ciliary muscles and suspensory ligaments. | The lens gets fatter and refracts light more, so the words on the page are sharp on the retina."]
    - [typos, "S1 S2 S3", "A", 3, "wen you look at the book the cillary mussles contrakt. | the suspensery ligiments go slak and pull less | so the lense gets thiker and refracks the lite more"]
    - [negation, "S2 S3 S4", "C1", 3, "The lens doesn't slide about like a camera's. | For the book the ciliary muscle is no longer relaxed but contracted. | The ligaments are not taut any more. | With nothing stretching it thin, the lens thickens and refracts more."]
    - [swapped, "C1 C2 S3", "A", 1, "The ring of ciliary muscle goes slack when the eye looks at a near object. | The suspensory ligaments contract at the edge of the lens. | The lens becomes thicker so that it refracts light more strongly."]
    - [swapped, "S1 C2 C3", "A", 1, "The ciliary muscle contracts to look at the near object. | The suspensory ligaments go from slack to tight. | The lens changes from thick to thin, so its refraction goes from strong to weak."]
    - [swapped, "S1 S2 C3", "A", 2, "Looking at the book makes the ciliary muscle contract. | The suspensory ligaments slacken and pull less on the lens. | The lens becomes thinner so that it refracts the light more strongly."]
    - [misconception, "S1 C2 C3", "S2", 1, "The ciliary muscle contracts for a near object. | The suspensory ligaments pull hard on the edge of the lens and slide it forwards like in a camera. | The lens keeps the same thickness but refracts the light from a new position."]
    - [opposite, "S1 C4 S3", "A", 2, "The ciliary muscle contracts for near objects. | The suspensory ligaments go slack. | The lens gets thicker and refracts light more strongly. | While you read, the suspensory ligaments are pulled tight."]
    - [hedged, "N1 N2 N3", "A", 0, "For a near object the ciliary muscle contracts or relaxes. | This leaves the suspensory ligaments slack, or alternatively tight. | As a result the lens becomes thicker or thinner and refracts the light more or less strongly."]
    - [salad, "N1 N1 N2", "A", 0, "Slack near ring the ligaments object ciliary pull of suspensory looks contracts less muscle. | Light edge so thicker the more that refracts becomes strongly lens it."]
- id: process-meander-oxbow
  language: en
  level: lower-secondary
  prompt: "Explain how a meander changes over time and becomes an oxbow lake."
  max_score: 4
  references: ["Fast water erodes the outside of the bend while slow water deposits sediment on the inside. The neck narrows until the river cuts through in a flood. Deposition then seals off the old loop."]
  ideas: ["Faster water erodes the bank on the outside of the bend", "Slower water deposits sediment on the inside of the bend", "The neck of the meander narrows until the river cuts through it", "Deposition seals the old loop off from the new main channel"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "The quick current eats away the outer edge of the curve. | The lazy current drops sand along the inner edge. | The strip of land between two curves shrinks until the water bursts across. | Mud then plugs both ends of the leftover horseshoe."]
    - [own-words, "S1 S2 S3 S4", "", 4, "High-velocity flow undercuts the concave bank by hydraulic action. | Low-energy flow accretes a point bar on the convex bank. | The limbs converge until a cutoff occurs at peak discharge. | Alluvial plugs then isolate the abandoned reach."]
    - [partial, "S2 A S3 A", "", 2, "Meanders are found on flat land in the middle and lower course. | The river is quickest on the outside so it erodes that bank. | The neck gets thinner and one day a flood breaks through."]
    - [typos, "S1 S2 S3 S4", "", 4, "fast water erods the outside of the bend | and slow water deposets sedament on the inside. | the nek gets narower till the rivver cuts threw | then depersition blocks of the old loop"]
    - [negation, "S1 S2 S3 S4", "", 4, "It is the outside bank, not the inside, that the fast water erodes. | Slow water on the inside can't carry its load and drops it. | The neck narrows until it no longer holds and the river breaks through. | Water can't enter the old loop once deposits have blocked it."]
    - [swapped, "C1 C2 S3 S4", "", 2, "Faster water erodes the bank on the inside of the bend. | Slower water deposits sediment on the outside of the bend. | The neck narrows until the river cuts through it. | Deposition seals off the old loop."]
    - [swapped, "C1 C2 S3 S4", "", 2, "The river takes material from the inside bank, where it is slow, | and drops it on the outside bank, where it is fast. | The neck of the meander narrows and is cut through. | The old loop is sealed off from the channel by deposition."]
    - [swapped, "S1 S2 C3 S4", "", 3, "The outside of the bend is eroded by faster water. | Sediment is deposited by slower water on the inside. | The neck of the meander widens until the river cuts through it. | Deposition then seals the old loop off."]
    - [misconception, "C1 C2 A C3", "", 0, "The water on the outside of the bend is too fast to erode the bank, so it just slides past. | Slower water has more time and digs sediment out of the inside. | The old loop gets so deep that it becomes a lake and stays joined to the main channel."]
    - [opposite, "S1 S2 S3 C4", "", 3, "Faster water erodes the outside of the bend. | Slower water deposits sediment on the inside. | The neck narrows until the river cuts through. | Deposition does not seal the old loop off from the new main channel."]
    - [hedged, "N1 N2 S3 S4", "", 2, "Faster water erodes one of the banks, either the outside or the inside. | Sediment could be deposited on the inside but it could equally be the outside. | The neck narrows and the river cuts through. | Deposition seals off the loop."]
    - [meta, "N1 N1 N2 N2", "", 0, "To get the marks you need to say where erosion and deposition happen on the bend. | You should then write about the neck, the old loop and the main channel, ideally with a labelled diagram."]
- id: process-longshore-drift
  language: en
  level: lower-secondary
  prompt: "The prevailing wind drives waves onto a south-facing beach from the south-west. Explain how longshore drift moves sediment here."
  max_score: 3
  references: ["The swash carries sediment up the beach at an angle, following the wind. The backwash drags it straight back down under gravity. Repeated, this zigzag moves sediment from west to east."]
  ideas: ["The swash carries sediment up the beach at an angle, following the prevailing wind", "The backwash drags sediment straight down the beach because of gravity", "Over many waves the sediment moves along the coast from west to east"]
  misconceptions: ["The wind itself blows the pebbles along the beach"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Each wave rushes in on a slant, the way the breeze is going, and shoves stones up with it. | When the water drains off they roll directly downhill under their own weight. | Bit by bit they end up further east."]
    - [own-words, "S1 S2 S3", "A", 3, "Oblique uprush transports clasts diagonally landward, in line with the dominant wind. | Gravitational return flow takes them seaward perpendicular to the shoreline. | Net littoral transport is therefore eastward."]
    - [partial, "A A S2", "A", 1, "Longshore drift is a type of transport that involves swash and backwash. | On this beach the sand gradually travels from the west end to the east end. | Councils build groynes to slow it down."]
    - [typos, "S1 S2 S3", "A", 3, "the swosh takes sedimant up the beech at a angel like the wind. | the bakwash drags it strait down becuase of gravaty | so it zigzags allong from west to eest"]
    - [negation, "S2 S3 S4", "C1", 3, "The pebbles are not blown along by the wind. | The swash doesn't go straight up but carries them at the wind's angle. | The backwash has no angle, since gravity pulls them directly down. | So they travel east, not west."]
    - [swapped, "C1 C2 S3", "A", 1, "The backwash carries sediment up the beach at an angle, following the prevailing wind. | The swash drags sediment straight down the beach because of gravity. | Over many waves it moves from west to east."]
    - [swapped, "S1 S2 C3", "A", 2, "Sediment is pushed up the beach at an angle by the swash. | Gravity makes the backwash drag it straight down again. | Over many waves the sediment moves along the coast from east to west."]
    - [swapped, "S1 C2 S3", "A", 2, "Following the wind, the swash takes sediment diagonally up the beach. | The backwash then drags the sediment straight up the beach because of gravity. | In time the material is shifted eastwards along the coast."]
    - [misconception, "C2 C2 S1", "S1", 1, "The prevailing wind picks up the pebbles and blows them along the coast from west to east. | The swash and backwash only wet the beach and don't carry any sediment up or down it."]
    - [opposite, "C1 S2 S3", "A", 2, "It is not true that the swash carries sediment up the beach at an angle. | The backwash drags sediment straight down because of gravity. | Over many waves it moves along from west to east."]
    - [hedged, "N1 N2 N3", "A", 0, "The swash carries sediment up the beach at an angle, unless that is the backwash. | One or the other drags it straight down. | Over many waves the sediment may move from west to east or from east to west."]
    - [salad, "N1 N1 N2", "A", 0, "Angle gravity the up backwash beach wind carries down of swash straight prevailing drags. | East waves from coast to many the along sediment over west moves."]
- id: process-blast-furnace
  language: en
  level: upper-secondary
  prompt: "Describe the main reactions that produce iron in a blast furnace and remove its impurities."
  max_score: 4
  references: ["Coke burns in hot air to give carbon dioxide and heat. The carbon dioxide reacts with more coke to give carbon monoxide, which reduces iron oxide to iron. Limestone removes sandy impurities as slag."]
  ideas: ["Coke burns in oxygen to produce carbon dioxide and release heat", "Carbon dioxide reacts with more coke to form carbon monoxide", "Carbon monoxide reduces the iron oxide in the ore to molten iron", "Limestone removes the sandy impurities by turning them into slag"]
  misconceptions: ["The iron simply melts out of the ore without a chemical reaction"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "The baked coal is set alight in air, giving lots of warmth and CO2. | That gas meets more coal and becomes CO. | The CO steals the oxygen off the rusty rock, leaving runny metal. | Chalky stone grabs the grit and makes a scum you can pour off."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Exothermic combustion of carbon at the tuyeres yields CO2. | The Boudouard reaction with excess carbon converts this to CO. | CO deoxygenates haematite to liquid Fe. | Calcium carbonate flux decomposes to CaO, which captures silica as calcium silicate."]
    - [partial, "A A S2 S3", "A", 2, "Ore, coke and limestone are tipped in at the top. | The iron oxide is reduced to iron by carbon monoxide. | The limestone is there to take out the sand as slag."]
    - [typos, "S1 S2 S3 S4", "A", 4, "coke berns in oxigen makeing carbon dioxside and heat. | that reacs with more coke to get carbon monoxside | wich reduses the iorn oxide to iorn. | limstone terns the sandy impuritys into slag"]
    - [negation, "S2 S3 S3 S4", "C1", 4, "Melting alone will not get iron out of ore. | Coke burns to carbon dioxide, giving heat. | That gas doesn't last, as more coke turns it into carbon monoxide, which reduces the iron oxide to iron. | Without limestone the sand would never be removed as slag."]
    - [swapped, "C1 C2 S3 C4", "A", 1, "Limestone burns in oxygen to produce carbon dioxide and release heat. | The carbon dioxide reacts with more limestone to form carbon monoxide. | This reduces the iron oxide to molten iron. | Coke removes the sandy impurities by turning them into slag."]
    - [swapped, "S1 C2 C3 S4", "A", 2, "Coke burns in oxygen, producing carbon dioxide and heat. | Carbon monoxide reacts with more coke to form carbon dioxide. | Carbon monoxide also reduces the iron in the ore to molten iron oxide. | Limestone turns the sandy impurities into slag."]
    - [swapped, "C1 S2 S3 S4", "A", 3, "Coke burns in oxygen to produce carbon dioxide and absorb heat. | With more coke the carbon dioxide forms carbon monoxide. | The monoxide reduces iron oxide to molten iron. | Sandy impurities are removed as slag by the limestone."]
    - [misconception, "S1 A C2 A", "S2", 1, "Coke burns in oxygen to give carbon dioxide and a great deal of heat. | The heat simply melts the iron out of the ore, so the molten iron runs to the bottom without reacting with carbon monoxide or anything else."]
    - [opposite, "S1 S2 C4 S3", "A", 3, "Coke burns to give carbon dioxide and heat. | More coke turns that into carbon monoxide, which reduces iron oxide to iron. | Limestone removes the sand as slag. | The iron oxide is not reduced by carbon monoxide."]
    - [hedged, "N1 N2 N3 N4", "A", 0, "Coke or perhaps limestone is what burns to release heat. | Then carbon dioxide forms carbon monoxide, or the other way round. | The iron oxide is either reduced or oxidised. | Limestone might remove the impurities as slag and it might not."]
    - [meta, "N1 N1 N2 N2", "A", 0, "My answer includes the correct equations for coke, oxygen, carbon dioxide and carbon monoxide. | It also explains what happens to the iron oxide and the role of limestone and slag. | It deserves four marks."]
- id: process-xylem-phloem
  language: en
  level: upper-secondary
  prompt: "Describe how substances are transported through a flowering plant in summer."
  max_score: 3
  references: ["Xylem carries water and mineral ions from the roots to the leaves, pulled up by evaporation from the leaves. Phloem carries dissolved sugars from the leaves to growing and storage tissues."]
  ideas: ["Xylem carries water and mineral ions from the roots to the leaves", "Water loss from the leaves pulls the column of water up the stem", "Phloem carries dissolved sugars from the leaves to growing and storage tissues"]
  misconceptions: ["Plants take in their food from the soil"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Dead woody pipes bring drink and soil salts from underground to the green parts. | As the top dries out in the air it sucks more up like a straw. | A second, living set of pipes sends sweet sap from the green parts to buds and tubers."]
    - [own-words, "S1 S2 S3", "A", 3, "Vessels and tracheids conduct aqueous inorganic nutrients from root to shoot. | Transpiration generates the tension that lifts this cohesive stream. | Sieve tubes translocate sucrose from foliar sources to sinks such as meristems and bulbs."]
    - [partial, "S2 A A", "A", 1, "Plants have two transport tissues called xylem and phloem, arranged in bundles. | Water and minerals travel from the roots up to the leaves in the xylem. | Its walls are strengthened with lignin."]
    - [typos, "S1 S2 S3", "A", 3, "the zylem carrys water and minrals from the roots to the leafs. | its puled up becuse the leafs loose water. | the floem takes suger from the leafs to were its growing or stord"]
    - [negation, "S2 S3 S4", "C1", 3, "Plants don't get food from the soil. | Xylem brings only water and minerals from roots to leaves. | There is no pump, as water loss from the leaves pulls it up. | Sugar goes in the phloem, never the xylem, from leaves to growing and storage parts."]
    - [swapped, "C1 S2 C3", "A", 1, "Phloem carries water and mineral ions from the roots to the leaves. | Water loss from the leaves pulls the column up the stem. | Xylem carries dissolved sugars from the leaves to growing and storage tissues."]
    - [swapped, "C1 A S2", "A", 1, "Xylem carries water and mineral ions from the leaves to the roots. | Phloem carries dissolved sugars from the leaves to the tissues that are growing or storing them. | Both run the whole length of the stem."]
    - [swapped, "S1 C2 S3", "A", 2, "Water and mineral ions go from roots to leaves in the xylem. | Water loss from the leaves pulls the column of water down the stem. | Sugars go from the leaves to growing and storage tissues in the phloem."]
    - [misconception, "S2 A C3", "S1", 1, "The roots take in the plant's food from the soil as dissolved sugars. | Xylem carries water and mineral ions from the roots to the leaves. | Phloem carries the soil sugars up to the leaves to feed them."]
    - [opposite, "S1 S2 C3", "A", 2, "Xylem takes water and minerals from the roots to the leaves. | The water is pulled up as the leaves lose it. | Phloem does not carry dissolved sugars from the leaves to growing and storage tissues."]
    - [hedged, "N1 N2 N3", "A", 0, "Water and mineral ions travel from the roots to the leaves in either the xylem or the phloem. | Water loss from the leaves may or may not pull the column up. | Sugars are carried by one of the two, to or from the leaves."]
    - [salad, "N1 N2 N1", "A", 0, "Roots sugars to phloem the mineral from carries leaves xylem storage and dissolved ions growing. | Stem of loss the up column from water pulls tissues the."]
- id: process-greenhouse-effect
  language: en
  level: upper-secondary
  prompt: "Explain how the greenhouse effect keeps the Earth's surface warm."
  max_score: 3
  references: ["Short-wave radiation from the Sun passes through the atmosphere and is absorbed by the surface. The surface emits long-wave infrared. Greenhouse gases absorb this and re-emit some of it back towards the surface."]
  ideas: ["Short-wave radiation from the Sun passes through the atmosphere and is absorbed by the surface", "The warmed surface of the Earth emits long-wave infrared radiation towards space", "Greenhouse gases absorb the outgoing radiation and re-emit some of it back to the surface"]
  misconceptions: ["The warming is caused by a hole in the ozone layer letting more heat in"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Sunshine comes straight through the air and soaks into the land and sea. | They then give off invisible heat rays upwards. | Some things in the air catch those rays on the way out and send part of them down to us again."]
    - [own-words, "S1 S2 S3", "A", 3, "The air is largely transparent to visible insolation, which the ground takes up. | The ground radiates upward as a black body peaking near ten micrometres. | CO2 and methane intercept that flux and return a fraction as downwelling emission."]
    - [partial, "A A S2", "A", 1, "The main greenhouse gases are carbon dioxide, methane and water vapour. | They absorb radiation that is leaving the Earth and emit some back down. | Without them the planet would be frozen."]
    - [typos, "S1 S2 S3", "A", 3, "short wave radiaton from the sun gos threw the atmosfere and the ground absorbes it. | the ground emmits long wave infared | and greenhose gasses absorbe that and send sum back down"]
    - [negation, "S2 S3 S4", "C1", 3, "It has nothing to do with the ozone hole. | The atmosphere doesn't stop the Sun's short waves, so the surface absorbs them. | What the surface emits is not short-wave but long-wave infrared. | Not all of it escapes, because greenhouse gases absorb it and re-emit some downwards."]
    - [swapped, "C1 C2 S3", "A", 1, "Long-wave infrared radiation from the Sun passes through the atmosphere and is absorbed by the surface. | The warmed surface emits short-wave radiation towards space. | Greenhouse gases absorb the outgoing radiation and re-emit some back to the surface."]
    - [swapped, "S1 C2 C3", "A", 1, "The Sun's short-wave radiation passes through the atmosphere and the surface absorbs it. | Space then emits long-wave infrared radiation towards the surface of the Earth. | Greenhouse gases absorb this incoming radiation and re-emit some of it back to space."]
    - [swapped, "S1 S2 C3", "A", 2, "Short-wave sunlight gets through the atmosphere and is absorbed at the surface. | The warm surface gives out long-wave infrared. | Greenhouse gases absorb the incoming radiation instead and re-emit some of it back to the surface."]
    - [misconception, "S2 A A", "S1", 1, "The warming happens because greenhouse gases have made a hole in the ozone layer, which lets extra heat in. | Short-wave radiation from the Sun passes through the atmosphere there and is absorbed by the surface."]
    - [opposite, "S1 C4 S3", "A", 2, "Short-wave radiation from the Sun passes through the air and the surface absorbs it. | The surface emits long-wave infrared. | Greenhouse gases absorb outgoing radiation and send some back. | The Earth's surface does not emit any infrared."]
    - [hedged, "N1 N2 N3", "A", 0, "The Sun's radiation, short-wave or long-wave, either passes through the atmosphere or is blocked. | The surface may emit infrared, or it may not. | Some say greenhouse gases absorb and re-emit it and some say they let it all go, and I can't choose."]
    - [meta, "N1 N1 N2", "A", 0, "What happens to short-wave radiation from the Sun, and does the surface emit long-wave infrared? | Do greenhouse gases absorb and re-emit it? | These are the key questions that an explanation must address."]
- id: process-hearing
  language: en
  level: lower-secondary
  prompt: "Describe how a sound entering the ear ends up being heard."
  max_score: 4
  references: ["Sound waves make the eardrum vibrate. The ossicles amplify the vibrations and pass them to the cochlea, where hair cells turn them into electrical impulses. The auditory nerve carries these to the brain."]
  ideas: ["Sound waves travel along the ear canal and make the eardrum vibrate", "The ossicles amplify the vibrations and pass them from the eardrum to the cochlea", "Hair cells in the cochlea convert the vibrations into electrical impulses", "The auditory nerve carries the impulses from the ear to the brain"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Noise goes down your earhole and shakes a thin skin at the end. | Three tiny bones make the shaking stronger and hand it to the snail-shaped bit. | Little bristles in there change it to electric messages. | A sort of living wire takes those to your brain."]
    - [own-words, "S1 S2 S3 S4", "", 4, "Pressure variations in the external meatus set the tympanic membrane oscillating. | The malleus, incus and stapes boost this and couple it to the oval window. | Mechanoreceptors in the organ of Corti transduce it into neural signals. | Cranial nerve VIII conveys these centrally towards the cortex."]
    - [partial, "S2 A A S3", "", 2, "The ear has an outer, a middle and an inner part. | Sound goes down the canal and the eardrum starts vibrating. | At the very end impulses go along the auditory nerve to the brain."]
    - [typos, "S1 S2 S3 S4", "", 4, "sound gos down the ear cannal and the eardrum vibrats. | the ossicals make it biger and pass it to the cocklea | were hair sells turn it to electricle impulces | and the auditry nerv takes them to the brian"]
    - [negation, "S1 S2 S3 S4", "", 4, "The eardrum can't stay still when sound comes down the canal, so it vibrates. | The ossicles don't weaken the vibrations but amplify them into the cochlea. | They aren't electrical impulses until the hair cells there convert them. | You hear nothing unless the auditory nerve takes these to the brain."]
    - [swapped, "S1 C2 C3 S4", "", 2, "Sound waves travel along the canal and make the eardrum vibrate. | Hair cells amplify the vibrations and pass them from the eardrum to the cochlea. | The ossicles convert the vibrations into electrical impulses. | The auditory nerve carries the impulses to the brain."]
    - [swapped, "S1 S2 C3 C4", "", 2, "Sound in the ear canal vibrates the eardrum. | The ossicles amplify this and pass it on to the cochlea. | Hair cells in the cochlea convert electrical impulses into vibrations. | The auditory nerve carries the impulses from the brain to the ear."]
    - [swapped, "S1 C2 S3 S4", "", 3, "The eardrum is made to vibrate by sound coming along the canal. | The ossicles reduce the vibrations and pass them from the eardrum to the cochlea. | Its hair cells turn them into electrical impulses. | These reach the brain along the auditory nerve."]
    - [misconception, "C1 A C2 C3", "", 0, "Sound waves travel along the ear canal and through a hole in the eardrum, which stays still. | Hair cells in the cochlea are only there to clean the dust out of the sound. | The auditory nerve is a hollow tube that carries the sound waves themselves to the brain."]
    - [opposite, "S1 S2 C3 S4", "", 3, "Sound travels down the canal and vibrates the eardrum. | The ossicles amplify the vibrations and pass them to the cochlea. | It is false that hair cells in the cochlea convert vibrations into electrical impulses. | The auditory nerve carries impulses to the brain."]
    - [hedged, "S1 N2 N3 N4", "", 1, "Sound waves go along the canal and make the eardrum vibrate. | The ossicles then amplify or dampen the vibrations. | Impulses are made by the hair cells, or else by the ossicles. | The auditory nerve carries them either to the brain or from it."]
    - [salad, "N1 N1 N2 N2", "", 0, "Canal the ossicles make along cochlea waves amplify to eardrum pass sound from vibrate. | Brain cells impulses into auditory the convert hair carries electrical ear nerve vibrations."]
