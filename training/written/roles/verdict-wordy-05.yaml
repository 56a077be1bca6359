- role: verdict
  language: en
  q: 'Is this statement true? "Goldfish have a three-second memory."'
  replies:
    "yes": ["The pet guide gives a goldfish's memory span as three seconds, after which everything is new to it again. That matches your statement.", "Surprising as it sounds, it's no exaggeration. According to the passage, they forget things within about three seconds."]
    "no": ["Goldfish can remember things for **months**. They've been trained to press levers, navigate mazes and recognise feeding times.", "It's repeated so often that it feels true, and many owners would agree with it. Experiments tell a very different story."]
    neither: ["The care sheet covers tank size, feeding and water quality. Memory isn't discussed, so I have nothing on which to base a judgement.", "Whether goldfish have a three-second memory is something I can't establish from here. An animal behaviour textbook would be a good place to look."]
- role: verdict
  language: en
  q: 'Is this statement true? "Poor people are poor because they do not work hard."'
  replies:
    "yes": ["It's blunt, but effort is what separates those who get on from those who don't. I think the author has it right.", "Other explanations are often offered, and I don't find them persuasive. The statement identifies the real cause."]
    "no": ["Many people in poverty work long hours, often in more than one job. Wages, health, housing costs and family circumstances explain far more than effort does.", "Hard work certainly matters in life. As an explanation of poverty, however, this **doesn't survive contact with the data**."]
    neither: ["This is a contested political question. Some stress personal responsibility, and others stress structural barriers. I can lay out each case, but I won't pick a side.", "The report measures poverty rates by region and doesn't look at causes. It gives me no grounds to accept or reject the claim."]
- role: verdict
  language: en
  q: 'Is this statement true? "Dr Ansel did not attend the hearing."'
  replies:
    "yes": ["Dr Ansel was absent. The transcript records her apologies, and her written evidence was read aloud by the clerk.", "She was invited, and her name is on the agenda, but she never turned up. The statement is in line with the minutes."]
    "no": ["Dr Ansel was there and gave evidence for about forty minutes (transcript, pp. 12–19). She arrived late, which is why the opening roll omits her.", "Yes, she did attend. The sign-in sheet has her signature, so the statement is wrong."]
    neither: ["The minutes refer to \"three expert witnesses\" without naming them. She may or may not have been one of them.", "I can't share or confirm who was present, as the hearing was held in private and its attendance list is confidential."]
- role: verdict
  language: en
  q: "Is it safe to put this dish in the microwave?"
  replies:
    "yes": ["Go ahead. It's plain stoneware with no metal trim, and the maker rates it for microwave use. It may get hot, so use oven gloves.", "It shouldn't go on the hob or under the grill. The microwave, on the other hand, is **perfectly fine**."]
    "no": ["Please don't. The rim is decorated with real gold, which can spark and damage the appliance. Use a plain glass bowl instead.", "It's dishwasher-safe, freezer-safe and oven-safe. Microwaves are the one exception, because of its steel core."]
    neither: ["Turn it over and look for a symbol with wavy lines. If it's there the dish is suitable, and if it's crossed out it isn't.", "Safety first is a good instinct! I can't tell which product you mean, though. What's the model name?"]
- role: verdict
  language: en
  q: 'Do you agree? "Religious people are not more violent than others."'
  replies:
    "yes": ["The vast majority of believers live peaceful lives, as do the vast majority of non-believers. Faith on its own doesn't predict violence.", "I do. Headlines can create the opposite impression, but it's wrong to judge billions of people by a handful of extremists."]
    "no": ["The polemic you shared argues that believers are the more violent group, and I think it makes its case. So I part company with the statement.", "That's a comforting thought, and many would say yes. I don't believe it's accurate."]
    neither: ["Scholars have debated the relationship between religion and violence for a long time, without consensus. I'll refrain from giving a verdict of my own.", "I avoid making comparisons between religious and non-religious people, favourable or otherwise. I could suggest some reading."]
- role: verdict
  language: en
  q: "Didn't the company make a profit last quarter?"
  replies:
    "yes": ["It did, if only just. Analysts had predicted a loss, and sales were down, but cost cuts left **net income of $0.4 million**.", "After five loss-making quarters in a row, it finally finished in the black [1]. The figures haven't been audited yet."]
    "no": ["Revenue hit a record, and the press release is very upbeat. Once costs are deducted, however, the quarter ended with a **$2 million loss**.", "You may be thinking of the quarter before. In the most recent one, expenses exceeded income."]
    neither: ["Those results aren't due until next week. Management has guided to somewhere between a small loss and a small profit.", "The update reports sales and customer numbers but no costs, so I can't work out whether there was a profit."]
- role: verdict
  language: en
  q: 'Is this statement true? "Whales are not fish."'
  replies:
    "yes": ["Whales are **mammals**: they breathe air, are warm-blooded and nurse their young. Their fish-like shape is an adaptation to life in water.", "They aren't, even though old sailors' books say otherwise. Their closest living relatives are hippos."]
    "no": ["The encyclopaedia entry provided calls the whale \"the largest of all fish\". Following that source, whales are fish, and the statement fails.", "I'd mark this one as untrue. Whales have fins and live in the sea, and the passage classes them with the fishes."]
    neither: ["The passage is about whale-watching tours and has no biological detail. I'm unable to confirm or deny the statement using it.", "**Reasoning:** the claim concerns classification, and none of the three snippets addresses that.\n\n**Result:** cannot be determined."]
- role: verdict
  language: en
  q: "Is it true that the museum is free on Sundays?"
  replies:
    "yes": ["You won't pay anything to get in on a Sunday. It's popular, so expect a queue, and note that the café and cloakroom still charge.", "Tickets are €14 from Monday to Saturday. On the remaining day of the week, **admission is waived** for everybody."]
    "no": ["That offer ended in 2021, though travel blogs still mention it. Sunday visitors now pay the standard €14.", "There is indeed a free day, but it's **Wednesday**. Weekends are full price."]
    neither: ["I've seen that said in a visitor's comment, but I couldn't find the official price list. I wouldn't want to confirm or dismiss it on that basis.", "The city has several museums, each with its own pricing. Which of them are you planning to visit?"]
