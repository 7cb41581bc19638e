# Built-in hints, model-written. `feedback.wording` says how they are put together.
kinds:
  direction:
    cues: ['\bfrom\b.*\b(to|into)\b', '\b(against|towards?|down|out of)\b']
    nudge: A point about direction is missing. What moves, where does it start, and where does it end up?
  reason:
    cues: ['\b(because|since|so|therefore|causes?|due to|leads? to|results? in)\b']
    nudge: A link between a cause and its effect is missing. Why does it happen, and what follows?
  contrast:
    cues: ['\b(not|no|without|unlike|whereas|than|but)\b']
    nudge: A difference is missing. What is true in one case, but not in another?
  amount:
    cues: ['\d', '\b(how (much|many|long)|amount|number|size)\b']
    nudge: An amount is missing. How much, how many or how long?
  means:
    cues: ['\b(uses?|used|using|through|via|by|needs?|requires?)\b']
    nudge: A point about how it works is missing. What does the work, or what is needed for it?
  condition:
    cues: ['\b(when|if|until|after|before|once)\b']
    nudge: A condition is missing. When does it happen, and when does it stop?
  definition:
    cues: ['\b(is|are|called|means)\b']
    nudge: A term still needs naming and explaining. How would you define it for a classmate?
nudges:
  - An important point is still missing. What else would a classmate need to know?
  - One more part of the topic belongs here. Which part of your notes have you not used yet?
  - Your answer leaves a case out. Can you think of an example that it does not explain?
  - Something that your teacher looks for is not here yet. What would an expert ask you next?
topic: It has to do with “{word}”.
number: It is point {number} of the {count} that your teacher looks for.
cue: Think about the word “{word}”. How does it bear on the question?
initial: Look in your notes for a term that begins with “{letters}”. What does it mean here?
key_phrase: Explain in your own words what “{phrase}” has to do with it.
misconception:
  - The marked statement is a common mistake. Check it against your notes.
  - Test the marked statement on an example. Which word would have to change to make it true?
named: The marked part names something, but claims nothing about it. Commit to one statement, and explain it.
concerns: It bears on point {number} of the {count} that your teacher looks for.
unrelated: How does the marked part help to answer the question? Make the link clear, or take it out.
doubts:
  loose_words: Turn the marked words into full sentences that say how they are connected.
  contradiction: Read the marked part again. Does it say what you mean, or the opposite?
  repetition: You say something more than once. Keep it once, and use the room for a new point.
  aside: The marked remark does not count towards your score. Use the room for a new point.
  unrelated_paragraph: How does the marked paragraph serve your argument? Make the link clear, or take it out.
  paragraph_order: Look at the marked paragraph. Does your essay open with its topic, and end with its conclusion?
trait: You have most to gain on “{trait}”.
last_paragraph: Start with your last paragraph.
next_level: "To reach the next level, aim for this:"
trait_kinds:
  ending:
    cue: 'conclu|propos|interven|solution'
    advice: "End by saying what follows from your argument: what should happen, who should do it, and why."
  evidence:
    cue: 'eviden|support|example|source|citation|research'
    advice: Back each main claim with a specific fact or example, and say what it shows.
  argument:
    cue: 'argu|thesis|reason|claim|analy|logic|persua|critical'
    advice: State your view in one sentence, give a reason for each step, and answer the strongest objection.
  correctness:
    cue: 'gramm|convention|spell|punctu|mechanic|syntax|sentence'
    advice: Check one sentence at a time. Make sure that it is complete, then check its verbs, spelling and punctuation.
  organisation:
    cue: 'cohe|organi[sz]|structur|paragraph|flow|transition'
    advice: Give each paragraph one point, and open it with words that link it to the one before.
  vocabulary:
    cue: 'vocab|\bword|phras|diction|lexi|terminolog'
    advice: Replace vague or repeated words with exact ones, and use the terms from your course.
  clarity:
    cue: 'clar|clear|style|express|language|writing|voice'
    advice: Read your answer aloud. Split the sentences that make you stumble, and say each point plainly.
  content:
    cue: 'content|topic|focus|idea|relevan|task|knowledge|understand|develop'
    advice: Check that you deal with every part of the question, then explain your main point in more depth.
any_trait: Find the passage where your answer does least for it, and rewrite that passage first.
general:
  - Read the question again, part by part. Which part does your answer not deal with yet?
  - Pick your weakest sentence and explain how or why, using the terms from your course.
  - Add an example or a piece of evidence, and say what it shows.
language: Write your answer in the language of the question.
