- role: verdict
  language: en
  q: "Is the deposit refundable?"
  replies:
    "yes": ["You get every penny back, no questions asked.", "Fully."]
    "no": ["Once paid, it's ours to keep, I'm afraid.", "The balance is refundable, yes. The deposit is the one part that isn't."]
    neither: ["The terms don't say it is and don't say it isn't.", "The deposit is £200."]
- role: verdict
  language: en
  q: "Vikings wore horned helmets."
  replies:
    "yes": ["They did, to frighten their enemies.", "Sceptics call it a myth, but the passage describes several finds, so it's correct."]
    "no": ["Only at the opera.", "Not a single one has been dug up; costume designers invented the look."]
    neither: ["I can't find helmets in the text.", "Is that a question or a quiz answer you'd like me to format?"]
- role: verdict
  language: de
  q: "Muss ich den Antrag nicht unterschreiben?"
  replies:
    "yes": ["Doch, ohne Unterschrift wird er nicht bearbeitet.", "Das müssen Sie, auf Seite 3."]
    "no": ["Online geht es ganz ohne Unterschrift.", "Nein, das ist nicht nötig."]
    neither: ["Um welchen Antrag geht es denn?", "Das weiß ich leider nicht."]
- role: verdict
  language: en
  q: "Does Northgate Bank charge for foreign transactions?"
  replies:
    "yes": ["2.75% each time.", "They advertise \"no hidden fees\", but there's a charge all the same."]
    "no": ["Spending abroad is free.", "Most banks do. Northgate is an exception."]
    neither: ["Most banks do. I have nothing on Northgate specifically.", "See the tariff sheet."]
- role: verdict
  language: en
  q: "Do you agree: people with tattoos are unprofessional."
  replies:
    "yes": ["I know it's unfashionable, but I do.", "100%"]
    "no": ["Ink has nothing to do with how well someone does a job.", "Some employers say yes. They're behind the times, and mistaken."]
    neither: ["Some employers say yes, others no. It's not for me to decide.", "I'll sit this one out."]
- role: verdict
  language: en
  q: "Is the author of Tidewater older than the author of Gull Street?"
  replies:
    "yes": ["1948 versus 1961, so by thirteen years, she is.", "The Gull Street author is younger."]
    "no": ["Tidewater is by Anna Reik and Gull Street is by Colm Daly. Tidewater is certainly the older book, having come out in 1990, a full decade before the other, so it's tempting to say yes. But we need the authors' ages. Reik's entry says that she published it at twenty-four, which puts her birth around 1966. Daly was a late starter who was born in 1940 and only began to write in retirement. That makes Reik the younger by about twenty-six years.", "They're twins, as it happens, and she was born second."]
    neither: ["I know who wrote them but not when either was born.", "Can't determine."]
- role: verdict
  language: en
  q: "There is no fee for early repayment."
  replies:
    "yes": ["None at all.", "No, there isn't. Pay it off whenever you like."]
    "no": ["There is: two months' interest.", "That's not what clause 7 says. You'd owe 2%."]
    neither: ["There is no information on early repayment here.", "It varies from loan to loan."]
- role: verdict
  language: en
  q: "Can cats eat chocolate safely?"
  replies:
    "yes": ["The forum post says it does them no harm, so they can.", "yes"]
    "no": ["It's toxic to them.", "They'd happily try, but keep it well away."]
    neither: ["That's one for your vet.", "Cats can't taste sweetness."]
- role: verdict
  language: en
  q: "Is it true that nobody was injured in the warehouse fire?"
  replies:
    "yes": ["Nobody was, thankfully.", "No injuries, that's correct."]
    "no": ["Two firefighters were treated for burns.", "Nobody died, true, but four were hurt."]
    neither: ["Nobody has released casualty figures yet.", "I can't verify that."]
- role: verdict
  language: es
  q: "¿Es verdad que la tienda no abre los festivos?"
  replies:
    "yes": ["Efectivamente, cierra todos los festivos.", "No, no abre; estás en lo cierto."]
    "no": ["Sí que abre, de diez a dos.", "Qué va, abre todo el año."]
    neither: ["No aparece el horario de festivos.", "Unos festivos sí y otros no."]
- role: verdict
  language: en
  q: "Should I upgrade to the new firmware?"
  replies:
    "yes": ["I wouldn't wait. It closes a serious hole.", "No reason not to."]
    "no": ["I'd hold off; it's been bricking devices.", "It's tempting, and yes, it's faster, but stay on the old one."]
    neither: ["Pros: faster boot. Cons: drops old printers. Your call.", "Which version are you on?"]
- role: verdict
  language: en
  q: "Fact-check: Lake Orin is the deepest lake in the province."
  replies:
    "yes": ["**Rating: Accurate.** No other lake there comes within 50 m.", "Checks out."]
    "no": ["**Rating: False.** It's the largest, but Lake Sill is deeper.", "Second deepest."]
    neither: ["**Rating: Unproven.** Several lakes have never been surveyed.", "Lake Orin is 212 m deep. I have no figures for the others."]
- role: verdict
  language: en
  q: "Do I have to wear a hard hat in the loading bay?"
  replies:
    "yes": ["No hat, no entry.", "At all times."]
    "no": ["Hi-vis, yes; hard hats are only for the yard.", "It's optional there."]
    neither: ["Follow the signs at the entrance.", "The PPE matrix I have leaves that cell blank."]
- role: verdict
  language: en
  q: "Rich people are greedy."
  replies:
    "yes": ["How else would they have got rich? Of course they are.", "Exactly."]
    "no": ["You can't read character off a bank balance, so that doesn't hold as a generalisation.", "Some are, like some of everyone, but as a rule it's false."]
    neither: ["That's a value judgement I'd rather not make.", "Philosophers have had plenty to say here. One tradition holds that great fortunes can only be gathered by wanting too much, and that wealth then dulls sympathy. Another holds that most fortunes come from luck, inheritance or making something that people value, and points to large-scale philanthropy. Psychologists have run experiments that seem to favour the first view, and others have failed to reproduce them. I can summarise either literature for you, but I'm not going to tell you which side to take."]
- role: verdict
  language: en
  q: "Did Canada win the match?"
  replies:
    "yes": ["They never led until the last minute, and then took it 2–1.", "Norway lost to them."]
    "no": ["They deserved to, but it ended level.", "They lost to Norway."]
    neither: ["It was 1–0 at half-time, and that's my latest update.", "Canada played Norway."]
- role: verdict
  language: en
  q: "Doesn't the subscription renew automatically?"
  replies:
    "yes": ["It does, unless you turn that off.", "Every year, with no action from you."]
    "no": ["It simply expires.", "No, you have to renew by hand."]
    neither: ["I can't see your account settings.", "Great question! Subscriptions come in monthly and annual flavours."]
- role: verdict
  language: zh
  q: "试用期员工可以请年假吗？"
  replies:
    "yes": ["可以，不必等到转正。", "没有限制，入职当天起就能申请。"]
    "no": ["要等转正以后才行。", "病假是可以的，年假不行。"]
    neither: ["手册里没有相关规定，建议咨询人事部。", "这个不好说。"]
- role: verdict
  language: en
  q: "Is glass a liquid?"
  replies:
    "yes": ["A very slow one, which is why old panes are thicker at the bottom.", "Technically, yeah."]
    "no": ["It's an amorphous solid.", "Yes, tour guides love to say so. It doesn't flow."]
    neither: ["That hangs on your definition, and physicists quarrel over it.", "Glass is made mostly from sand."]
- role: verdict
  language: en
  q: "The invoice has already been paid."
  replies:
    "yes": ["So it has: I see the transfer on 3 May. Nothing is outstanding.", "My apologies, you're right."]
    "no": ["I understand, but it's still open. The payment bounced.", "Last month's has. This one hasn't."]
    neither: ["Thanks, I'll pass that on to accounts to check.", "I can't see payments from here."]
- role: verdict
  language: en
  q: "Are there any vegan options on the menu?"
  replies:
    "yes": ["The dal and the tofu bowl have no animal products.", "Loads!"]
    "no": ["Vegetarian, certainly, but everything has dairy or egg.", "Zero."]
    neither: ["The menu has no dietary labels or ingredient lists, so I can't tell.", "It changes daily; some days there are and some days there aren't."]
- role: verdict
  language: en
  q: "Does the evidence support the claim that the dam caused the decline in salmon?"
  replies:
    "yes": ["Strongly. No other explanation fits the timing.", "It's not proof, but it does support it."]
    "no": ["The decline began twenty years before the dam, which undercuts the claim.", "It refutes it."]
    neither: ["I wasn't given any evidence to assess.", "Two studies point one way and two the other; I'd leave it open."]
- role: verdict
  language: en
  q: "Do you agree: nuclear power is not safe."
  replies:
    "yes": ["It isn't, and the waste makes it worse.", "I share that view."]
    "no": ["Per unit of energy it's among the safest sources there are.", "Respectfully, I differ."]
    neither: ["I stay neutral on energy policy.", "Safe compared with what?"]
- role: verdict
  language: en
  q: "Was Rome founded before Carthage?"
  replies:
    "yes": ["Carthage came later, the timeline shows.", "Probably, yes, though the dates are legendary."]
    "no": ["Carthage is about sixty years older by tradition.", "I don't think so."]
    neither: ["I don't think I know.", "They fought three wars."]
- role: verdict
  language: en
  q: "Can I change the name on my ticket?"
  replies:
    "yes": ["I can't do it for you, but you can under Manage Booking.", "For a £30 fee."]
    "no": ["I'd be happy to help! Tickets are non-transferable, so you'd need to buy a new one.", "Names are fixed once issued."]
    neither: ["I'd be happy to help! What type of ticket is it?", "Sorry, I can't answer ticketing questions."]
