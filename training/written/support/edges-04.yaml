- language: en
  passages:
    - |
      Wayfarer travel insurance. We cover cancellation up to £3,000 if you or a close relative fall ill, but not for conditions that you knew of when you bought the policy. The excess is £75 per claim. Claims must reach us within 31 days of your return.
    - |
      Baggage is covered up to £1,500, with a limit of £300 for any one item. Theft must be reported to the police within 24 hours. Items left unattended are not covered unless locked in a safe. The medical helpline operates at every hour of every day. Single trips may last up to 45 days.
  replies:
    - q: My £800 camera was snatched from my hand at 9pm Monday. What do I do?
      a: |
        <<I'm so sorry, what a horrible thing to happen.>> First, tell the police by {{9 pm on Tuesday=>the end of the week}}. Cover for a single item stops at {{£300=>£1,500}}, so you {{won't=>will}} get the camera's full value. There's a £75 excess too{{=>, which is waived for theft}}. Once you're home, you have {{about a month=>about three months}} to get the claim in.
    - q: Covered if I cancel because mum's ill?
      a: |
        Yes, up to £3,000{{, provided you weren't aware of her condition when you took out the policy=>, whenever her condition began=>, provided she lives with you}}.
    - q: laptop stolen from the hotel safe, it was locked
      a: |
        The exclusion for unattended belongings {{doesn't catch you=>rules this out}}. A locked safe is {{the stated exception=>no exception}}.
    - q: Do I report theft to the helpline?
      a: |
        Theft {{goes to the police, within a day=>must be reported to the helpline within 24 hours}}. The medical helpline is {{always open=>open on weekdays}}.
- language: en
  passages:
    - |
      Octopuses are soft-bodied molluscs with eight arms. They have three hearts and blue blood. About two thirds of their neurons are in the arms.
    - |
      Many species can change colour within a second. Some have been seen carrying coconut shells, which has been interpreted as tool use. In captivity, individuals have learned to open jars.
    - |
      Most octopuses live for one or two years; the giant Pacific octopus can reach five. Females typically stop eating while guarding their eggs and die soon after these hatch. All species are thought to be venomous, but only the blue-ringed octopuses are known to be deadly to humans.
  replies:
    - q: Are octopuses smart?
      a: |
        <<They're fascinating!>> 🐙 Captive ones have figured out how to get the lid off a jar{{=> and solve mazes}}. {{Some=>All of them}} lug coconut shells about, and that {{has been read as=>proves}} tool use. Oddly, {{most=>a third}} of their nerve cells sit in their limbs. So there are good signs of cleverness.
    - q: Why is their blood blue?
      a: |
        Their blood is indeed blue{{=>, because it carries oxygen with copper=>, because they have three hearts}}. <<The passages don't go into why.>>
    - q: lifespan?
      a: |
        {{Usually a couple of years at best=>Never more than two years}}. The giant Pacific kind {{may make it to=>always lives to}} five.
    - q: Can they kill you?
      a: |
        The blue-ringed ones {{can=>can, within minutes}}. Every species {{is believed to have=>has been shown to have}} venom, but no others are known to be lethal to people.
- language: en
  passages:
    - |
      From: IT Service Desk
      Subject: Mail migration
      Mailboxes will move on Saturday 2025-11-08 between 20:00 and 02:00. Mail sent to you in that window will be queued, not lost. Shared mailboxes move one week later. You may be asked to sign in again afterwards.
    - |
      Passwords must have at least 14 characters and expire every 180 days, unless you use a hardware key, in which case they do not expire. Five wrong attempts lock the account for 15 minutes. Contractors need a sponsor's approval for VPN access. Laptops are replaced every four years, or sooner if they cannot be repaired. Printers are on every floor.
  replies:
    - q: When's the mail move and will I lose anything?
      a: |
        It starts at 8 pm on {{Saturday, November 8=>Monday, August 11}} and should wrap up by 2 am on {{Sunday=>Monday}}. Anything that comes in meanwhile {{just waits in line=>bounces back to the sender}}. You {{might=>will}} need to log back in.
    - q: and our team inbox?
      a: |
        Shared ones follow on {{15 Nov=>9 Nov=>22 Nov}}.
    - q: I have a hardware key. When do I change my password?
      a: |
        {{Yours never runs out=>Every 180 days}}. The {{roughly six-month=>roughly three-month}} cycle is for people without a key. The 14-character minimum {{is the rule on length=>is for contractors only}}.
    - q: Locked out at 10:05!
      a: |
        <<No need to worry.>> The lock lifts at {{twenty past ten=>half past ten}}. It's triggered by five bad tries{{=> within an hour}}.
    - q: Do contractors get laptops?
      a: |
        <<I can't see anything on that.>> {{For the VPN, contractors need a sponsor to OK it=>Contractors need a sponsor's approval for laptops}}.
- language: en
  passages:
    - |
      The Republic of Sarrow has a parliament of 120 members, elected every four years. Parties need 5% of the vote to win seats, unless they represent a recognised minority. Voting is compulsory for citizens aged 18 to 70.
    - |
      The president is chosen by parliament and may serve two terms. The president can veto laws other than the budget; a two-thirds majority overrides the veto.
    - |
      Women gained the vote in 1919, making Sarrow one of the earliest countries in the region to grant it. Mila Oresh became the first female prime minister in 1994. Unemployment halved during her time in office.
  replies:
    - q: Does everyone have to vote?
      a: |
        {{Adult citizens do, up to the age of 70=>Yes, all adult citizens must, whatever their age}}.{{=> Those who don't are fined.}}
    - q: Can the president block a law?
      a: |
        Yes, {{anything but the budget=>any law at all=>but only the budget}}. Parliament can push it through regardless with {{two thirds=>half}} in favour.
    - q: What did Oresh achieve?
      a: |
        No woman had been Sarrow's {{prime minister=>president}} before she took the post in 1994. {{Joblessness fell by 50% on her watch=>Her reforms halved unemployment}}.
    - q: A minority party that's recognised gets 3%. Is it shut out by the threshold?
      a: |
        {{No, the 5% bar doesn't apply to it=>Yes, it needs 5% to win seats}}.
    - q: When did women get the vote?
      a: |
        In 1919, {{early by the standards of the region=>before any other country in the region=>thanks to Mila Oresh}}.
- language: en
  passages:
    - |
      Boxful meal kits. Change or skip a delivery by 23:59 on the Wednesday before it is due. Boxes arrive on Sunday or Monday between 08:00 and 19:00. You need not be at home: the packaging keeps food cold until 22:00. Delivery is £4.50, and free on boxes of four or more recipes.
    - |
      New customers get 50% off the first box. Refer a friend and you both receive £15 once the friend's first box has been delivered. If an ingredient is missing, tell us within three days and we will credit its value. We occasionally substitute vegetables, but never without emailing you first. There is no minimum term.
  replies:
    - q: It's Thursday. Can I skip this Sunday's box?
      a: |
        {{I'm afraid that ship has sailed=>Yes, there's still time}}. The cut-off was {{a minute to midnight last night=>noon yesterday}}.
    - q: Tell me why I should sign up
      a: |
        <<Gladly!>> Your first box is {{half price=>free}}, and there are {{no strings on how long you stay=>only three months to commit to}}. You don't have to wait in, because everything stays chilled until {{ten at night=>the next morning}}. Pick at least four recipes and shipping is {{thrown in=>just £4.50}}. Basically, it's cheap to try and you aren't tied in. <<Fancy giving it a go?>>
    - q: when do I get my referral money
      a: |
        The £15 comes {{after your friend's first box lands=>as soon as your friend signs up}}. They get {{the same=>double}}.
    - q: No garlic in Monday's box
      a: |
        <<Sorry about that!>> Let us know by {{Thursday=>Saturday}} and we'll credit {{what the garlic was worth=>the whole recipe}}.
    - q: Do you swap things?
      a: |
        Veg gets swapped {{once in a while=>most weeks}}{{=> when an ingredient is missing}}. You'll {{always=>sometimes}} get an email beforehand.
- language: en
  passages:
    - |
      The printing press with movable metal type was developed in Mainz by Johannes Gutenberg around 1450. Movable type had been used earlier in China and Korea.
    - |
      Gutenberg's Bible was finished by 1455. About 180 copies were printed, some on vellum and most on paper; 49 survive, many of them incomplete. In the same year he lost a lawsuit to his backer Johann Fust, who took over much of the equipment.
    - |
      By 1500, presses were at work in more than 200 European towns. Venice was one of the leading centres. Literacy rose over the next two centuries, a period in which schools also multiplied.
  replies:
    - q: Did Gutenberg invent movable type?
      a: |
        {{He wasn't the first, as China and Korea got there before him=>Yes, he was the first to use it}}. His own press dates from {{the mid-15th century=>the mid-14th century}}.{{=> He had trained as a goldsmith.}}
    - q: How many Bibles?
      a: |
        The run was {{180 or so=>exactly 180}}, {{mainly=>entirely}} on paper. {{Forty-nine copies=>Forty-nine complete copies}} are still around{{=>, each with 42 lines to the page}}.
    - q: What did printing do for Europe?
      a: |
        It spread fast, reaching {{upwards of=>nearly}} 200 towns in about fifty years. Venice was {{a major=>the biggest}} hub. {{More people learned to read in the centuries that followed=>The presses caused schools to multiply}}.
    - q: Who was Fust?
      a: |
        He was the man who {{bankrolled=>apprenticed under}} Gutenberg. He {{beat Gutenberg=>lost to Gutenberg}} in court in 1455{{=> over the Bibles printed on vellum}}.
- language: en
  passages:
    - |
      Patient leaflet: Dolvane 200 mg. Adults take one tablet every eight hours, with food. Do not take more than three in 24 hours. Not for children under 12 unless a doctor prescribes it. If you miss a dose, take it when you remember, unless the next is due within two hours.
    - |
      Dolvane may cause drowsiness; if affected, do not drive. About 1 in 100 people get a rash. Avoid alcohol. See a doctor if pain lasts for more than five days. Store below 25°C. Repeat prescriptions ordered from Elm Pharmacy before noon are ready the next working day, and delivery is free for over-70s.
  replies:
    - q: Took one at 7am. When's the next?
      a: |
        At {{3 pm=>1 pm}}, {{with something to eat=>on an empty stomach=>with a full glass of water}}. Three a day is the {{ceiling=>minimum}}.
    - q: Can I drive?
      a: |
        {{Not if it makes you sleepy=>Nobody taking it may drive}}. Drowsiness is {{a possible=>an inevitable}} side effect.
    - q: Forgot my 2pm tablet, it's 9pm, next due at 10
      a: |
        {{Leave the missed one=>Take the missed one now}}. Your next dose is only an hour away.
    - q: Can my 9 year old have it?
      a: |
        {{Only on a doctor's prescription=>Never, even on prescription=>Yes, half a tablet}}. <<Please speak to your pharmacist if in doubt.>>
    - q: Does alcohol cause the rash?
      a: |
        {{Around 1% of users come out in a rash=>About 1 in 100 people get a rash from alcohol}}. The leaflet does say to {{stay off the booze=>limit yourself to one drink}}.
- language: en
  passages:
    - |
      Halvik United is a football club founded in 1904 by railway workers. It has won the national league three times, most recently in 1998, and was runner-up in 2011. Its ground, Foundry Park, holds just over 18,000.
    - |
      Teo Brandt played for Halvik from 1991 to 2003 and scored 164 goals, a club record. He was capped twice for his country. He returned as assistant coach in 2010.
    - |
      The club was bought by the Lindqvist family in 2015 and relegated the following season. It was promoted again in 2019. Its main rival is Storn Athletic, which has won the league five times.
  replies:
    - q: When did Halvik last win the league?
      a: |
        {{1998=>2011}}. It {{finished second=>won the cup}} thirteen years later.
    - q: Tell me about Brandt
      a: |
        Nobody has scored more for Halvik than his 164. He spent {{a dozen years=>his entire career}} there as a player{{=> and captain}}, and he turned out for the national side {{a couple of times=>regularly}}. In 2010 he came back as {{an assistant on the coaching staff=>head coach}}.
    - q: Why were they relegated?
      a: |
        <<The passages offer no explanation.>> The drop came {{the season after=>as a consequence of}} the Lindqvist takeover. They {{were back up by 2019=>never recovered}}.
    - q: Who's more successful, Halvik or Storn?
      a: |
        On league titles, {{Storn, by five to three=>Halvik, by five to three}}.{{=> Storn won the league in 2011.}}
- language: en
  passages:
    - |
      Expenses at Quillon. Submit claims within 60 days, with receipts for anything over $25. Meals are reimbursed up to $70 a day; alcohol is excluded, except when entertaining clients. Mileage is paid at $0.50, but not for your normal commute.
    - |
      Fly economy unless the flight is longer than eight hours, when premium economy is allowed. Business class always needs a vice president's approval. Hotels are capped at $180 a night, or $260 in New York and San Francisco. Claims approved by the 15th are paid with that month's salary. Staff may keep the air miles they earn. Fines are never reimbursed.
  replies:
    - q: 11 hour flight, what can I book?
      a: |
        At that length you {{can step up to premium economy=>must fly premium economy=>can go business without asking}}. Business takes a VP's {{blessing=>blessing, except on overnight flights}}. Any miles you rack up are {{yours to keep=>company property}}.
    - q: Lost the receipt for an $18 taxi
      a: |
        {{No harm done=>Then you can't claim it}}. Receipts only matter above {{$25=>$15}}.
    - q: Wine at a dinner where I hosted a client?
      a: |
        {{That's the one case where drinks can be claimed=>Alcohol is excluded, so no}}.{{=> List the guests' names on the claim.}}
    - q: $240 hotel in New York, 120 miles driving to a customer, and a parking fine. What's covered?
      a: |
        <<Let's take them in turn.>>

        - **Hotel:** {{fine, it's $20 under the New York cap=>over the cap by $60}}
        - **Driving:** {{$60=>$120}}
        - **Fine:** {{out of your own pocket=>covered up to $25}}

        So {{two of the three=>all three}} can go on your claim.
- language: en
  passages:
    - |
      Mount Teshka is a volcano 2,870 m high on the island of Noa. It is among the most active volcanoes in the archipelago, with at least 30 eruptions since 1700.
    - |
      The eruption of 3 April 1902 began at about 05:40 and lasted nine days. Ash fell up to 300 km away. An estimated 1,500 people died, most of them in mudflows. The following summer was unusually cold in the region.
    - |
      An observatory was set up in 1956. Small earthquakes often precede eruptions, but not always. Climbing is permitted from June to September with a licensed guide, except when the alert level is 3 or above.
  replies:
    - q: What happened in 1902?
      a: |
        Teshka blew {{in the early morning=>in the late afternoon}} of April 3rd and kept going for {{over a week=>over a fortnight}}. {{Some=>Exactly}} 1,500 lives were lost, {{largely to mudflows=>largely to falling ash}}. {{A chilly summer came next=>The ash made the following summer unusually cold}}.
    - q: Can I climb it in July?
      a: |
        July is {{in season=>out of season}}. You can go up with a licensed guide{{ as long as the alert level is below 3=> whatever the alert level=> and a permit from the observatory}}. <<Have a great climb!>>
    - q: Is there any warning?
      a: |
        {{Frequently, in the form of minor tremors=>Always, in the form of minor tremors}}.{{=> The observatory sets the alert level.}}
    - q: How active is it?
      a: |
        It's {{one of the liveliest=>the liveliest}} in its island group. It has gone off {{thirty times or more=>exactly thirty times}} since 1700.
