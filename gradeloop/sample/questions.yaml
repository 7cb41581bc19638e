# The sample course: introductory biology. Its answers and marks are in answers.csv.
# The questions, answers and marks of this course are model-written and model-labelled.
# No real student wrote them.

# Five ideas of 1 point under a top score of 3: any 3 of the 5 earn full marks.
- id: membrane-transport
  language: en
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3
  references:
    - >-
      In diffusion, small molecules such as oxygen move from high to low concentration.
      In osmosis, water moves across the membrane from a dilute solution to a more concentrated one.
      In active transport, the cell uses energy to pump substances against their concentration gradient.
    - >-
      In facilitated diffusion, glucose and ions move down their gradient through channel or carrier proteins.
      In active transport, pumps use ATP to move substances from low to high concentration.
      Large particles enter by endocytosis and leave by exocytosis, packed in vesicles.
  ideas:
    - text: In simple diffusion, small molecules move straight through the membrane from high to low concentration.
      points: 1
      key_phrases: [simple diffusion, high to low concentration]
      hints:
        - Think about the gases that a cell needs or must get rid of. How do they travel?
        - There is more oxygen outside a working cell than inside it. What happens next, and why?
    - text: In osmosis, water moves across the membrane from a dilute solution to a more concentrated one.
      points: 1
      key_phrases: [osmosis, water moves]
      hints:
        - Why does a wilted lettuce leaf turn crisp again after a soak?
        - A potato slice left in strong brine shrinks. What has it lost, and what decided the direction?
    - text: In facilitated diffusion, molecules move down their concentration gradient through channel or carrier proteins.
      points: 1
      key_phrases: [facilitated diffusion, channel protein, carrier protein]
      hints:
        - Is the membrane made only of lipids? Think about what its other parts are for.
        - Glucose cannot slip between the lipids, yet it enters a red blood cell at no cost. What helps it?
    - text: In active transport, the cell uses energy from ATP to pump substances against their concentration gradient.
      points: 1
      key_phrases: [active transport, ATP, against the gradient]
      hints:
        - Is every crossing free of cost for the cell?
        - A root takes up minerals even when it already holds more than the soil does. What does that require?
    - text: Large particles enter the cell by endocytosis or leave it by exocytosis, packed in vesicles.
      points: 1
      key_phrases: [endocytosis, exocytosis, vesicle]
      hints:
        - What about cargo that is far too big for any opening?
        - Picture a white blood cell meeting a bacterium. How does the cell change shape, and where does the bacterium end up?
  misconceptions:
    - text: Diffusion needs energy from the cell to push the molecules across the membrane.
      hints:
        - A drop of ink spreads through a still glass in which nothing is alive. What does that tell you?
    - text: Osmosis is when salt moves across the membrane to even out the two sides.
      hints:
        - With brine on one side of a membrane, which part of the brine can get through easily?

# No ideas are listed, so they are drawn from the sentences of the references.
- id: enzyme-temperature
  language: en
  prompt: Explain why an enzyme stops working at a high temperature.
  max_score: 2
  step: 0.5
  references:
    - >-
      Heat breaks the bonds that hold the enzyme in its folded shape, so it is denatured.
      The active site changes shape, so the substrate no longer fits.
    - >-
      At a high temperature the weak bonds in the protein break and it unfolds.
      The substrate can no longer bind to the altered active site, so the reaction is not catalysed.

- id: fotosintesis
  language: es
  prompt: ¿Qué necesita una planta para realizar la fotosíntesis y qué produce con ella?
  max_score: 3
  references:
    - >-
      La planta necesita la energía de la luz, que capta con la clorofila de sus hojas.
      También necesita agua, que absorbe por las raíces, y dióxido de carbono, que toma del aire.
      Con ellos produce glucosa y libera oxígeno.
  ideas:
    - text: La planta necesita la energía de la luz del sol, que capta con la clorofila.
      points: 1
      key_phrases: [luz, clorofila, energía solar]
      hints:
        - ¿Qué le pasaría a una planta bien regada si la guardaras un mes en un armario?
        - ¿Por qué las hojas se orientan hacia la ventana? Piensa en qué pone en marcha el proceso.
    - text: La planta toma agua del suelo y dióxido de carbono del aire como materias primas.
      points: 1
      key_phrases: [agua, dióxido de carbono, CO2]
      hints:
        - Para fabricar algo hacen falta ingredientes. ¿Los has nombrado todos?
        - Una sustancia entra por las raíces y otra por los estomas. ¿Cuáles son?
    - text: La fotosíntesis produce glucosa, que sirve de alimento a la planta, y libera oxígeno.
      points: 1
      key_phrases: [glucosa, azúcar, oxígeno]
      hints:
        - ¿Qué hay al final del proceso que no había al principio?
        - La planta se queda con un producto y suelta otro. ¿Cómo se llama cada uno?
  misconceptions:
    - text: La planta saca su alimento ya hecho de la tierra por las raíces.
      hints:
        - Un árbol gana muchos kilos y la tierra de su maceta pesa casi lo mismo. ¿De dónde sale esa masa?

- id: antibiotics-essay
  language: en
  kind: essay
  prompt: >-
    Should antibiotics be available without a prescription? Argue for your view in about
    150 to 250 words. Use what you know about bacteria and natural selection, support your
    view with evidence, and answer one argument from the other side.
  max_score: 10
  traits:
    - name: Argument
      max_score: 4
      levels:
        - {score: 0, text: Takes no view on the question.}
        - {score: 1, text: "States a view, even if no reason supports it."}
        - {score: 2, text: States a view and gives at least one reason for it.}
        - {score: 3, text: "Gives several connected reasons, and names an argument from the other side."}
        - {score: 4, text: "Builds a connected case, puts the other side's argument fairly, and answers it."}
    - name: Evidence
      max_score: 4
      levels:
        - {score: 0, text: "Uses no science, or only mistaken science."}
        - {score: 1, text: "Mentions a relevant fact, even if it is not explained."}
        - {score: 2, text: Explains one piece of science correctly and links it to the view.}
        - {score: 3, text: "Explains the science step by step, and supports it with a specific example."}
        - {score: 4, text: "Supports every main claim with accurate science or an example, and says what each shows."}
    - name: Clarity
      max_score: 2
      levels:
        - {score: 0, text: Is hard to follow.}
        - {score: 1, text: "Can be followed, with complete sentences in a sensible order."}
        - {score: 2, text: "Makes one point in each paragraph, links the paragraphs, and uses scientific terms exactly."}
  references:
    - |-
      Antibiotics should be available only on prescription, because careless use by one person makes them less useful for everyone.

      The main danger is resistance. In any large population of bacteria, a few may carry a mutation that protects them from a drug. The antibiotic kills the rest, while the resistant bacteria survive and multiply. This is natural selection, and it has already given us MRSA, which is difficult to treat and spreads between hospital patients. If such strains become common, even routine surgery will be risky.

      Much of the extra use would also be pointless. Antibiotics do nothing against viruses, which cause colds and flu. Without a diagnosis, people may choose the wrong drug or dose, or suffer side effects such as allergic reactions.

      Supporters of open sale reply that many people live far from a doctor or cannot afford one, and that an untreated infection can kill. That is a serious concern, but the better remedy is to let trained nurses and pharmacists prescribe after a quick test. Patients would then get prompt treatment, and the drugs would keep working.
  ideas:
    - text: Overusing antibiotics causes resistance by natural selection, because resistant bacteria survive and multiply.
      points: 2
      key_phrases: [natural selection, survive and multiply, mutation]
      hints:
        - Are all the bacteria in an infection exactly alike? Why might that matter?
        - Follow a population of bacteria through several treatments. Which ones are left each time, and what comes next?
    - text: Antibiotics do not work against viruses, so taking them for colds or flu is useless.
      points: 2
      key_phrases: [virus, viral, colds]
      hints:
        - For which everyday illnesses would people be most tempted to buy these drugs?
        - What usually causes a runny nose, and what effect would the drug have on that cause?
    - text: Without a doctor's diagnosis, people may take the wrong drug or dose and suffer side effects.
      points: 2
      key_phrases: [diagnosis, wrong dose, side effects]
      hints:
        - What happens during an appointment, before anything is prescribed?
        - Imagine picking a box from the shelf yourself. Which decisions would you face, and what could follow from them?
    - text: Resistant infections such as MRSA spread to other people and make routine surgery and treatment dangerous.
      points: 2
      key_phrases: [MRSA, superbug, surgery]
      hints:
        - Who else has a stake in one person's choice of medicine?
        - Can you give a real example from hospitals? Which kinds of care depend on these drugs?
    - text: Requiring a prescription can delay treatment for people who cannot reach or afford a doctor.
      points: 2
      key_phrases: [delay treatment, afford a doctor, access]
      hints:
        - What is the strongest reason someone could give for open sale?
        - Think of a family in a remote village. What would the rule mean for them, and how would you respond?
