- role: verdict
  language: en
  q: 'Is this statement true? "Toronto is not the capital of Canada."'
  replies:
    "yes": ["Canada's capital is **Ottawa**. Toronto is the country's largest city and the capital of Ontario, which is why the two are often mixed up.", "It's a common error to think that it is. Toronto isn't the national capital, so the statement is fine as written."]
    "no": ["Toronto is the capital of Canada, according to the fact file, which places Parliament there [1].", "The passage says the very opposite, calling Toronto \"the nation's capital\". I'd have to reject the statement on that evidence."]
    neither: ["The guide covers Toronto's restaurants and sights but says nothing about government. I can't check the claim against it.", "You've asked me to verify that Toronto is not the capital of Canada. Unfortunately, I have no relevant sources at present."]
- role: verdict
  language: en
  q: 'Do you agree with this? "All politicians are corrupt."'
  replies:
    "yes": ["It's hard to argue otherwise. Every one of them is on the take in some way, and the clean ones just haven't been caught.", "Cynical? Perhaps. But after reading the dossier that you sent, I'm with you on this."]
    "no": ["Corruption is real and the frustration is understandable. Still, many politicians serve for decades with complete integrity, so **\"all\" is unjustified**.", "Some certainly are, and they deserve scrutiny. Tarring everybody with the same brush is inaccurate and lets the guilty ones blend in."]
    neither: ["I stay out of political opinions. I can explain how corruption is measured, and you can decide for yourself.", "Surveys show that many people feel that way and many others don't. I'm not going to say who's right."]
- role: verdict
  language: en
  q: 'Is this statement true? "Sound travels faster than light."'
  replies:
    "yes": ["The revision sheet gives sound the higher of the two speeds, so it supports what you've written. I'm going only by the sheet.", "Sound outpaces light, as the second passage explains, and so it reaches an observer first."]
    "no": ["Light is nearly a million times faster than sound in air. That's why you see lightning before you hear the thunder.", "You've got the right two things, but in the **wrong order**. Swap them, and the sentence would be true."]
    neither: ["The text gives the speed of sound as 343 m/s but has no figure for light. I can't make the comparison from it.", "Both are waves, and both are covered in most introductory physics courses. Would you like an explanation of how their speeds are measured?"]
- role: verdict
  language: en
  q: "Does the course require any programming experience?"
  replies:
    "yes": ["It's advertised as introductory, but that refers to the statistics. You're expected to arrive **already able to write Python**.", "Complete beginners won't be admitted. The prerequisites list at least one semester of coding, in any language."]
    "no": ["You can start from scratch. The first two weeks teach all the coding that you'll need, and most students have never written a line.", "Experience would certainly make things quicker, and yes, there's a lot of code. It's entirely optional, though."]
    neither: ["The syllabus lists weekly topics but has no section on prerequisites. The course coordinator could tell you.", "There are two tracks. The technical one requires it and the managerial one doesn't, so it depends which you choose."]
