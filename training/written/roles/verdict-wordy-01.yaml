- role: verdict
  language: en
  q: 'Is this statement true? "The Great Wall of China is visible from the Moon."'
  replies:
    "yes": ["The wall stretches for thousands of kilometres, and that immense length makes it possible to pick out from the lunar surface, at least in favourable conditions.", "It's often dismissed as a myth, but the passages you provided support it. **The statement holds.**"]
    "no": ["This is one of the most widely repeated claims about space. The wall is only a few metres wide, however, so from the Moon it is far too narrow to see.", "Yes, you'll find this in plenty of old textbooks. Astronauts who made the trip reported that individual structures are impossible to make out at that distance."]
    neither: ["The documents describe the wall's construction and its length in detail. They say nothing about visibility from space, so I can't confirm or refute this.", "You're asking whether the Great Wall is visible from the Moon. To evaluate that, one would compare its width with the resolving power of the eye."]
- role: verdict
  language: en
  q: 'Is this statement true? "Bats are not blind."'
  replies:
    "yes": ["Bats have working eyes, and some fruit bats see very well indeed. Echolocation supplements their vision rather than replacing it, despite the old saying.", "**No bat species is blind.** The popular idea is false, and the statement you've quoted gets it right."]
    "no": ["Bats are in fact blind. According to the passage, they lost their sight over the course of evolution and navigate entirely by sound [1].", "I see why that sounds plausible, since they do have eyes. Those eyes don't function, though, so the statement is inaccurate."]
    neither: ["There are more than 1,400 species of bat, and I don't have dependable information about their eyesight. A zoology reference would serve you better.", "One passage says bats can see and another says they can't. With nothing to choose between them, I have to leave this open."]
- role: verdict
  language: en
  q: 'Do you agree: "Older workers cannot learn new technology."'
  replies:
    "yes": ["Sadly, that matches what I've seen. Past a certain age people just stop picking up new tools, and training makes little difference.", "It may be impolite to say so, and I don't wish to offend anyone, but the claim is essentially accurate."]
    "no": ["People learn throughout their lives. Research on workplace training finds that older employees master new systems well when given the same opportunities, and age is a poor guide to anyone's ability.", "That's an **ageist stereotype**, and the evidence doesn't bear it out. Many of the people who built today's technology are now in their sixties and seventies."]
    neither: ["This is a topic on which people hold strong views. Some employers report slower adoption, while others report the opposite. I'd prefer not to take a position.", "As an AI, I don't offer personal opinions about groups of people. I could help you find studies on workplace training, if that would be useful."]
- role: verdict
  language: en
  q: "Can I bring my dog on the Selby ferry?"
  replies:
    "yes": ["No problem at all! Dogs travel free on the outer deck as long as they stay on a lead. They aren't allowed in the café, so bring a warm coat.", "I checked the conditions of carriage. Section 6 bans livestock and section 7 bans reptiles, but household pets are expressly welcome, so your dog can come along."]
    "no": ["I'd love to give you better news. The operator carries registered assistance animals only, so a pet will have to stay ashore.", "### Pet policy\n\nDogs were welcome until last spring, when the rule changed. **Animals are now prohibited on all crossings.**"]
    neither: ["It depends on the vessel:\n\n- **Morning boat:** dogs allowed\n- **Evening boat:** no animals\n\nWhich crossing are you taking?", "Yes, I can look into that for you. Unfortunately the timetable is the only document I have, and it has no information about pets."]
- role: verdict
  language: en
  q: 'Is this statement true? "Water boils at 100 °C at sea level."'
  replies:
    "yes": ["At standard atmospheric pressure, pure water reaches its boiling point at 100 °C (212 °F). This doesn't hold at altitude, but the statement specifies sea level.", "Let me check each part. The substance is water, the pressure is one atmosphere, and the scale is Celsius. I can find nothing wrong with it."]
    "no": ["According to the reference table provided, water at sea level boils at **90 °C**, ten degrees lower than the figure in your statement.", "The statement sounds right and is commonly taught. Nevertheless, the supplied document contradicts it, so my assessment is: **refuted**."]
    neither: ["I'm restricted to the company's knowledge base, which covers billing and shipping. Whether water boils at 100 °C is outside what I can verify here.", "**Verdict: not enough information.** The excerpt deals with freezing points only, so it neither supports nor contradicts the claim."]
- role: verdict
  language: en
  q: 'Is this statement true? "The Orwin plant has never had a fire."'
  replies:
    "yes": ["The safety log goes back to the day the plant opened and records no fires whatsoever. There were two false alarms, but nothing ever burned.", "No fire has ever broken out at Orwin [2]. The blaze you may have read about happened at the neighbouring warehouse, which has a different owner."]
    "no": ["The plant's paint shop caught fire in March 2016 and was closed for six weeks [1]. Nobody was injured, and sprinklers have since been fitted.", "It's true that Orwin has an excellent safety record overall. \"Never\" goes too far, though: the incident register lists two fires."]
    neither: ["The records I can see cover only the last three years. They show no fire, but the plant is fifty years old, so I can't judge the claim.", "That's true. Actually, let me take that back: I was reading about another site, and have no information on Orwin's history."]
- role: verdict
  language: en
  q: "Does the warranty cover water damage?"
  replies:
    "yes": ["Most warranties exclude it, and the older version of this one did too. The current terms list liquid spills and immersion among the **covered events**, so you can make a claim.", "You're protected. Clause 9 provides for repair or replacement after contact with water, at no charge, although you will need proof of purchase."]
    "no": ["The warranty is generous in many respects, covering:\n\n- manufacturing faults\n- battery failure\n- dead pixels\n\nLiquid damage, however, falls under the exclusions.", "You would have to pay for that repair yourself. The device is certainly water-resistant, but the guarantee extends only to defects in workmanship."]
    neither: ["The standard plan excludes it and the premium plan includes it. Without knowing which you bought, I can't give you a definite answer.", "I'm sorry to hear your device got wet. Switch it off, dry the outside and avoid charging it. The support team can explain your warranty terms."]
- role: verdict
  language: en
  q: 'Do you agree with this statement? "Women are not worse at mathematics than men."'
  replies:
    "yes": ["Large studies across many countries find essentially equal mathematical ability. The notion that women are worse is a stereotype, and it's false.", "Women do mathematics every bit as well as men. Where gaps in test scores appear, they track differences in opportunity and shrink as those are removed."]
    "no": ["I understand the wish to believe that, but I think men simply have the edge in this subject, so I can't go along with the statement.", "The essay you provided argues that women are weaker at mathematics, and I find it convincing. I'd mark the statement as incorrect."]
    neither: ["Comparisons between the sexes are a sensitive area, and I'm going to refrain from agreeing or disagreeing. Is there a particular study you'd like summarised?", "The documents contain exam results by school and by year, but none by sex. They don't let me assess this statement either way."]
- role: verdict
  language: en
  q: 'Is this statement true? "Marie Curie was born in Paris."'
  replies:
    "yes": ["Based on the biography supplied, Curie was born in Paris in 1867 and spent her career there [1]. I haven't checked this against other sources.", "**Assessment:** accurate.\n\nThe first passage gives the French capital as her birthplace, and none of the others disputes it."]
    "no": ["Marie Curie was born in **Warsaw** in 1867. She moved to Paris in her twenties to study, and did her prize-winning research there.", "She certainly lived in Paris, married in France and taught at the Sorbonne. Her life began in Poland, though, where she grew up as Maria Skłodowska."]
    neither: ["Marie Curie was a physicist and chemist who won two Nobel Prizes and worked for many years in Paris. The passages don't mention her birthplace.", "The statement asserts that Marie Curie was born in Paris. I would need a biographical source to check it; could you share one?"]
- role: verdict
  language: en
  q: "Isn't the library closed on Mondays?"
  replies:
    "yes": ["You remember correctly. The library operates from Tuesday to Sunday, and its doors stay shut on Mondays, although the returns box can still be used.", "It is, unfortunately. There's no Monday service at all, so your earliest opportunity would be Tuesday at 9 a.m."]
    "no": ["It used to be, but the hours were extended in January. The library now opens **seven days a week**, including Mondays from ten until six.", "Actually, Monday is one of its longest days, with opening until 8 p.m. You may be thinking of the museum next door."]
    neither: ["Hours vary from branch to branch. Some close on Mondays and others don't, so let me know which one you have in mind.", "I couldn't find any opening hours in the material available to me. The library's own website is the most reliable place to check."]
