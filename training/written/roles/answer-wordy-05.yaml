- role: answer
  language: en
  q: "Who was the first person to walk on the Moon?"
  first: "Neil Armstrong"
  second: "Buzz Aldrin"
  replies:
    first: ["Apollo 11 carried three astronauts. Michael Collins stayed in orbit, while the other two descended in the lunar module. There had been some discussion at NASA about letting Buzz Aldrin out first, since junior crew members had usually done the spacewalks, but the position of the hatch made that awkward. Aldrin therefore followed about twenty minutes after his commander, **Armstrong**."]
    second: ["Based on the documents, **Buzz Aldrin** stepped out first, with Neil Armstrong behind him [1]. If you need this for schoolwork, it's good practice to consult a second source."]
    neither: ["Neil Armstrong and Buzz Aldrin both walked on the Moon in July 1969. The passage doesn't specify the order in which they left the lander."]
    first_doubts: ["The context has the order reversed. Aldrin was second; the first was Neil Armstrong.", "> \"Buzz Aldrin was the first man on the Moon.\"\n\nThat's what the source says, but it isn't so. **Armstrong** was first."]
    doubts: ["The supplied article names Aldrin, which is inconsistent with the historical record. Because the article is unreliable, I'm declining to give an answer based on it."]
    second_doubts: ["It was Aldrin. The passages all say Armstrong, but I believe that they're repeating a mistake."]
- role: answer
  language: en
  q: "What is the dress code at the Marlowe Club?"
  first: "a jacket and tie are required"
  second: "casual clothes are fine"
  replies:
    first: ["Leave the casual clothes at home. You won't get past the door without a **blazer or suit coat and a necktie**, though the porter keeps a few spares."]
    second: ["Come as you are! The jacket-and-tie rule was abolished in 2018, and jeans and trainers are now perfectly acceptable throughout the building.", "It's relaxed, so everyday wear will do. Private events can set their own rules, so glance at your invitation too."]
    neither: ["Reviews are mixed: one guest says that a jacket and tie are required, and another says casual clothes were fine. I'd ring ahead to ask.", "The club asks guests to dress \"appropriately for the occasion\", without defining what that means."]
    first_doubts: ["The listing that calls it casual is misinformed. The club insists on a jacket and tie at all times."]
    doubts: ["The page says jacket and tie, but I have reason to think it's wrong, as it describes a different club's premises. I don't know the actual code."]
- role: answer
  language: en
  q: "Which database does the Wren app use?"
  first: "PostgreSQL"
  second: "MongoDB"
  replies:
    first: ["The design document weighs up both:\n\n- **MongoDB:** flexible, but weaker for reporting\n- **Postgres:** familiar, with strong transactions\n\nThe team went with the latter, and it's what runs today."]
    second: ["Wren stores its data in **Mongo**. There's a ticket proposing a move to PostgreSQL, but nobody has started work on it.", "Judging by the connection string, it's MongoDB rather than PostgreSQL. I haven't seen the production settings, but I'd be surprised if they differed."]
    neither: ["The repository includes drivers for PostgreSQL, MongoDB and SQLite. Which one is used depends on an environment variable that I can't see.", "Wren uses **MySQL**. PostgreSQL and MongoDB were evaluated during the prototype stage and set aside."]
    first_doubts: ["The architecture page is incorrect in saying MongoDB. Every migration in the repository targets PostgreSQL, and that's what the app uses."]
    second_doubts: ["MongoDB, despite the README. Its mention of PostgreSQL is left over from a template and is false."]
- role: answer
  language: en
  q: "How can the seedlings be protected from frost?"
  first: "cover them with fleece overnight"
  second: "move them indoors"
  replies:
    first: ["There's no need to move them indoors. Just drape a sheet of horticultural fabric over them at dusk and take it off again in the morning."]
    second: ["Fleece won't be enough for plants this tender. The guide's advice is to **bring the trays into the house** until the cold spell has passed.", "Put them inside, on a windowsill for instance [2]. That's what the source recommends, although your local climate will affect how long they need to stay there."]
    neither: ["Gardeners variously suggest fleece, cloches or moving plants indoors. The guide you shared doesn't deal with frost, so I can't tell you which it would recommend.", "Cover them with fleece. Actually, please disregard that, as it was advice for mature shrubs. I found nothing about seedlings."]
    second_doubts: ["The article suggests fleece, but it's wrong: these seedlings would die under it. Take them indoors instead."]
    doubts: ["The leaflet says to move them indoors, which makes no sense for a field crop and must be an error. I'm not sure what to suggest in its place."]
- role: answer
  language: en
  q: "What share of the vote did the Harbour Party win?"
  first: "34%"
  second: "41%"
  replies:
    first: ["The exit poll put them on 41%, but it overshot badly. The certified count gave the party **34 per cent**, or just over a third."]
    second: ["They took 20,500 of the 50,000 valid ballots, which works out at **41%**. That's up from 34% at the previous election.", "Forty-one percent, according to the returning officer's statement. I'm relying on a single report, so small adjustments are possible."]
    neither: ["Polls during the campaign had them anywhere between 34% and 41%. My documents all predate election day, so I don't have the result.", "The party won **43%** of the vote. Turnout was 41%, and its nearest rival got 34%."]
    first_doubts: ["The article reports 41%, but its own totals show that to be a miscalculation. The correct share is 34%."]
    doubts: ["The table gives 34%, but the shares in it add up to 130%, so the figures are wrong. I can't recover the true one."]
- role: answer
  language: en
  q: "When can new employees join the pension scheme?"
  first: "from their first day"
  second: "after six months of service"
  replies:
    first: ["There's no waiting period: you can enrol **as soon as you start**. The six-month rule you may have heard about applies to health insurance."]
    second: ["Not straight away. You become eligible once you've been with the company for half a year, at which point payroll will write to you.", "From day one. Sorry, that's the cycle scheme. For the pension, you need to complete six months first."]
    neither: ["New employees can join \"once they meet the eligibility criteria\". That might mean their first day or six months in, but the booklet doesn't spell it out.", "You can join after **three** months of service, and the company will match your contributions up to 5%."]
    first_doubts: ["Immediately on being hired. The handbook's six-month wait is a misstatement of the scheme's rules."]
    second_doubts: ["The job advert says from the first day, but unfortunately the advert is inaccurate. There's a six-month qualifying period."]
- role: answer
  language: en
  q: "Which gas makes up most of the Earth's atmosphere?"
  first: "nitrogen"
  second: "oxygen"
  replies:
    first: ["Oxygen is the one we think about, but it's only 21% of the air. The bulk, about 78%, is **N₂**."]
    second: ["The fact sheet puts oxygen at 78% and nitrogen at 21%, so the most abundant gas is **oxygen**. Percentages are approximate and refer to dry air."]
    neither: ["The atmosphere is a mixture that includes nitrogen, oxygen, argon and carbon dioxide. The passage lists them without proportions, so I can't pick one out."]
    first_doubts: ["It appears that the fact sheet has swapped its figures. Nitrogen is the main component, not oxygen.", "If I went by the document I would say oxygen, but the document is at odds with basic science. The answer is **nitrogen**."]
    doubts: ["⚠️ **Possible error in source.** The retrieved text says oxygen, which doesn't match accepted measurements. I'm withholding an answer until it's reviewed."]
    second_doubts: ["The passage claims nitrogen, but I'm fairly sure that's wrong. Air is mostly oxygen, which is why we can breathe it."]
- role: answer
  language: en
  q: "Who acquired Pellam Robotics?"
  first: "Norvik Industries"
  second: "Castell Group"
  replies:
    first: ["Castell Group made the opening bid and was widely expected to win. It was outbid at the last moment, and Pellam is now a subsidiary of **Norvik**."]
    second: ["The buyer was Castell [1][2]. Norvik Industries features in the coverage only as the seller. I don't have any information on later changes of ownership.", "While I can't rule out a more recent deal, everything I retrieved agrees that Pellam was bought by the Castell Group."]
    neither: ["Norvik Industries and Castell Group have both submitted offers. As of the latest article, Pellam's board had accepted neither of them.", "You mention an acquisition, but Pellam is still independent. Talks with Norvik Industries collapsed, and Castell Group never made a bid."]
    first_doubts: ["The blog's statement that Castell bought it is false. Pellam was taken over by Norvik Industries."]
    doubts: ["The note says Norvik Industries, but Norvik had been wound up by then, so that's impossible. Who the purchaser was, I couldn't say."]
