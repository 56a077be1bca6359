- language: en
  passages:
    - |
      Clearview Opticians. An eye test costs £28 and takes about 30 minutes. It is free if you are 60 or over, or under 16. We recommend a test every two years. Glasses are usually ready in seven days; varifocals take fourteen.
    - |
      Buy one pair from £99 and get a second pair free, in the same prescription. Adjustments and cleaning are free for life. If you cannot get used to varifocals within 60 days we will exchange them for two single-vision pairs. If drops are used in your test, do not drive for four hours. We stay open until 20:00 on Thursdays and until 17:30 on other days.
  replies:
    - q: I'm 63 and thinking about varifocals. What can I expect?
      a: |
        <<Lovely to hear from you!>> At 63, the test itself {{is on the house=>is £28}}, and you'll be done in half an hour or so. Varifocals take {{a fortnight=>a week}} to make up. If you and they just don't get along, you have about two months to trade them for a couple of single-vision pairs. And whenever they need a tweak or a polish, that's free for good. So you have {{a fallback if they don't suit you=>a cash refund if they don't suit you}}. <<Would you like to book?>>
    - q: Drops at 2pm, when can I drive?
      a: |
        From {{6 pm=>4 pm}}.{{=> Bring sunglasses for the trip home.}}
    - q: Can the free pair be for my husband's prescription?
      a: |
        {{No, both pairs have to match=>Yes, any prescription is fine}}. The first pair must cost {{£99 or more=>under £99}}.
    - q: open after work?
      a: |
        {{Thursday=>Tuesday}} is our late night, till eight. Otherwise we shut at {{half five=>half seven}}.
- language: en
  passages:
    - |
      The Rosetta Stone is a slab inscribed in 196 BC with a decree in three scripts: hieroglyphic, Demotic and Greek. It is a fragment of a larger stone, and none of the three texts is complete.
    - |
      French soldiers found it in July 1799 near the town of Rashid. It passed to the British in 1801. Egypt has asked for its return.
    - |
      Thomas Young made early progress, showing that some signs spelled a royal name. Jean-François Champollion announced his decipherment in 1822, drawing on several inscriptions, of which the stone was one. Other copies of the decree have since been found.
  replies:
    - q: What's on the Rosetta Stone?
      a: |
        It carries a single decree written {{in three scripts=>in three scripts in honour of Ptolemy V}}. {{Each version has parts missing=>Only the Greek text is complete}}.
    - q: Who cracked it?
      a: |
        Champollion went public with the solution in 1822, {{23 years=>three years}} after the find. The stone was {{one of a number of texts=>the only text}} he worked from. Thomas Young {{had made some headway before=>was his assistant}}.
    - q: Who found it?
      a: |
        {{French troops=>French troops rebuilding a fort=>British soldiers}}, close to Rashid, in the summer of 1799. It changed hands two years on.
    - q: Is it unique, and is it going back?
      a: |
        The decree {{survives in other copies too=>survives nowhere else}}. Egypt {{has requested=>will receive}} the stone{{=> and other copies of the decree}}.
- language: en
  passages:
    - |
      Pacewell Half Marathon, Sunday 21 September, start 09:00. Entry is £38, or £34 for club members. Entries close on 7 September or when 5,000 places are filled. Runners must be 17 on race day.
    - |
      There are no refunds, but you can transfer your place to another runner until a week before the race, or defer to next year if you are pregnant or injured. The time limit is three and a half hours. Water stations are about every 5 km. Headphones are banned, other than bone-conduction models. Numbers are posted, except to overseas runners, who collect them on Saturday. Every finisher gets a medal.
  replies:
    - q: I've got a work trip, can I defer?
      a: |
        {{Deferral is reserved for injury or pregnancy=>Yes, you can defer to next year}}. You could hand your spot to someone else up to {{Sept 14=>Sept 20}}{{=>, for a £5 fee}}.
    - q: I'm slow. When's the cutoff?
      a: |
        <<Every pace is worth celebrating!>> Counting from the 9 am gun, you have until {{12:30=>11:30}}. You'll pass water {{roughly every three miles=>every mile}}.
    - q: Can I listen to music?
      a: |
        {{Only through bone-conduction headphones=>No headphones of any kind are allowed}}.
    - q: I turn 17 on 15 September and live overseas
      a: |
        You'll {{be old enough with six days to spare=>be too young, as entries close on the 7th}}. Your bib {{is for you to pick up on the 20th=>will come in the post}}.
    - q: Can I definitely enter on 6 Sept?
      a: |
        {{Only if it hasn't sold out by then=>Yes, places are guaranteed until the 7th}}.
- language: en
  passages:
    - |
      Isk is an island of 46 square kilometres, 30 km off the coast of Norland. Its population peaked at about 900 in 1851 and was 112 at the 2021 census.
    - |
      Herring stocks collapsed in the 1880s. Many islanders emigrated to Canada between 1880 and 1910. The school closed in 1972 and reopened in 2005.
    - |
      Isk has one of the largest puffin colonies in Norland. Flights operate on Mondays and Fridays, and daily in July and August. Cars are not allowed, except for the doctor's. Mains electricity arrived in 1983. The island's church is thought to date from the twelfth century.
  replies:
    - q: Why did people leave Isk?
      a: |
        A wave of departures for Canada {{began in the same decade as=>was triggered by}} the herring collapse. Numbers have slid from {{900 or so=>over a thousand}} to 112.{{=> Many islanders emigrated when the school closed.}}
    - q: Can I fly in on a Wednesday in August and hire a car?
      a: |
        The flight is no problem, as planes go {{every day that month=>every day all year}}. Forget the car, though: {{the doctor is the only one allowed one=>there isn't a single one permitted on the island}}.
    - q: What's there to see?
      a: |
        - A puffin colony that ranks {{among Norland's biggest=>as Norland's biggest}}
        - A church {{believed=>known}} to go back to the {{1100s=>1200s}}{{=>, with Viking carvings}}
    - q: Is there a school?
      a: |
        Yes, it came back in 2005 after {{33=>23}} years shut.
- language: en
  passages:
    - |
      Homeshine cleaning costs £19 an hour, with a two-hour minimum. Weekly customers pay £17. Products are included; we use your vacuum cleaner. Ovens and outside windows are not part of a standard clean. An oven can be added for £35.
    - |
      We try to send the same cleaner each time. You need not be at home if you leave a key. If you are unhappy, tell us within 24 hours and we will clean again at no charge. Cancelling with under 48 hours' notice costs half the booking. We work every day apart from Sundays and public holidays. All cleaners have had a background check.
  replies:
    - q: One-off, 3 hours plus the oven?
      a: |
        That comes to {{£92=>£86=>£57}}. We bring the sprays and so on, {{but we'll borrow your hoover=>and the vacuum too}}.
    - q: Will I always get Maria?
      a: |
        We {{do our best to keep=>guarantee}} the same face coming back. Whoever comes {{has been vetted=>has at least two years' experience}}.
    - q: Bathroom was still grubby this morning after you left
      a: |
        <<I'm really sorry, that's not good enough.>> Since you've flagged it {{the same day=>too late}}, you're due {{another clean on us=>a full refund}}. <<When would suit you?>>
    - q: Cancel tomorrow's £38 clean?
      a: |
        With less than two days to go, you'd pay {{£19=>the full £38=>nothing}}.
    - q: Saturdays?
      a: |
        {{Yes, unless it's a public holiday=>No, weekdays only=>Yes, at a higher rate}}.
- language: en
  passages:
    - |
      Apollo 11 was launched on 16 July 1969 and landed on the Moon four days later. Neil Armstrong and Buzz Aldrin went down to the surface, while Michael Collins stayed in orbit.
    - |
      The two men spent about two and a quarter hours outside and collected 21.5 kg of material. An estimated 600 million people watched on television. Computer alarms sounded during the descent.
    - |
      The crew returned on 24 July and were kept in quarantine for three weeks as a precaution. Five later missions also landed, the last in December 1972. Three further flights were cancelled. Samples from the missions are still studied today.
  replies:
    - q: When did they land?
      a: |
        On {{July 20, 1969=>July 16, 1969=>July 20, 1969, in the Sea of Tranquillity}}. They were back home {{eight days after lift-off=>a fortnight after lift-off}}.
    - q: Did all three walk on the Moon?
      a: |
        No, Collins {{remained circling above=>remained in orbit because of the computer alarms}}. The other two were out for {{around 135 minutes=>around 215 minutes}}.{{=> Armstrong called it one small step.}}
    - q: Were they ill afterwards?
      a: |
        They spent 21 days in isolation {{just to be safe=>because they had fallen ill}}. <<The passages mention no illness.>>
    - q: How many landings in total?
      a: |
        {{Six=>Five=>Nine}}, counting Apollo 11. Another three flights were scrapped{{=> to save money}}.
- language: en
  passages:
    - |
      Pension scheme, Marlowe Group. You are enrolled after three months if you are 22 or over and earn more than £10,000. Younger staff may ask to join. You pay 4% of salary and the company pays 6%. The company matches extra contributions up to a further 2%.
    - |
      Opt out within one month and your payments are returned; after that they stay invested until you are 57. Earlier access is possible only in cases of serious illness. You can change your rate twice a year, in April and October. The default fund has grown by an average of 5% a year, but its value can fall. Statements are sent annually.
  replies:
    - q: I'm 20, on £24k. Am I in?
      a: |
        {{Not automatically, but you can put your hand up=>Yes, automatically after three months=>No, and you can't join until you're 22}}.
    - q: I earn £30,000. What goes in?
      a: |
        <<Here's the maths.>> You put in £1,200 a year and Marlowe adds {{£1,800=>£1,200}}. Chip in more and they'll go pound for pound{{, up to another £600=>, without limit}}. In other words, even the basic deal puts {{a tenth=>a fifth}} of your salary's worth into the pot.
    - q: Can I take money out at 45?
      a: |
        It's locked away until 57{{, barring serious illness=>, with no exceptions=>, unless you're buying a home}}.
    - q: What return will I get?
      a: |
        The default fund {{has averaged=>will return}} 5% a year. It {{can go down as well=>is protected against losses}}.
    - q: It's June, when can I change my rate?
      a: |
        Your next chance is {{October=>April=>when your statement is sent}}.
- language: en
  passages:
    - |
      The Verrin Accord is an agreement on river pollution signed by seven states on 1 February 1992. It came into force in 1995, once five had ratified it. Dalmark signed but has never ratified.
    - |
      Members undertake to cut nitrate discharges by 40% from 1990 levels. Plants built before 1970 are exempt. The commission, based in Lorn, can issue recommendations but not fines.
    - |
      Nitrate levels fell by about a third between 1995 and 2015. Heavy industry in the region also shrank in those years. Salmon were seen in the river in 2003 for the first time in fifty years. The commission meets every spring.
  replies:
    - q: Is Dalmark a full party?
      a: |
        It {{put its name to the deal but never completed ratification=>ratified in 1995=>refused to sign}}{{=>, as its plants were built before 1970}}.
    - q: What does it require?
      a: |
        Nitrate discharges must come down by {{two fifths=>two thirds}} against 1990{{, with pre-1970 plants let off=> at every plant}}. The commission {{can advise but has no power to fine=>fines those who fall short}}.
    - q: Did it work?
      a: |
        {{Nitrates dropped=>It brought nitrates down}} by roughly 33% over twenty years. Bear in mind that heavy industry was declining {{at the same time=>because of the accord}}. Salmon reappeared in 2003 after half a century away. So the river {{has improved=>is now fully clean}}. <<The passages don't say how much credit the accord deserves.>>
    - q: Where was it signed?
      a: |
        {{Its commission sits in Lorn=>The accord was signed in Lorn}}. The signing was on {{Feb 1, 1992=>Jan 2, 1992}}.
- language: en
  passages:
    - |
      Sentra doorbell help. The battery lasts up to six months, and less in cold weather. A full charge takes about five hours. The doorbell works on 2.4 GHz Wi-Fi only. To reset it, hold the orange button for 20 seconds; this erases settings but not saved videos.
    - |
      Live view and alerts need no subscription. Recording requires Sentra Plus (£4 a month), which keeps videos for 30 days. Every new doorbell includes one month of Plus. If your doorbell is stolen we replace it free, provided you send a police report within 15 days. A flashing red light can indicate a low battery.
  replies:
    - q: Do I have to pay monthly?
      a: |
        <<Good thing to ask before you buy!>> You can see who's there and get notified {{without paying a thing=>for the first month only}}. It's saving footage that needs Plus, at £4 a month. Clips then stick around for {{about a month=>a year}}, and your first month {{comes with the doorbell=>is half price}}. So you only pay if you want recordings.
    - q: Battery died after 3 months, it's winter
      a: |
        Six months is {{the best case=>the guaranteed minimum}}, and the cold {{shortens it=>makes no difference}}. Allow {{five hours or so=>overnight}} to fill it back up.
    - q: red flashing?
      a: |
        That {{may mean=>always means}} it needs charging{{=> or has lost Wi-Fi}}.
    - q: Stolen on 1 May
      a: |
        <<How upsetting.>> A new one is free{{ if we get a police report by May 16th=>, no paperwork needed=> if you subscribe to Plus}}.
    - q: Will a reset wipe my clips?
      a: |
        {{No, only your settings go=>Yes, it erases saved videos}}. Keep the orange button down for {{twenty=>ten}} seconds.
- language: en
  passages:
    - |
      Amara Tesfal (born 23 April 1968) is a distance runner from Keldia. She won silver in the 10,000 m at the 1993 World Games and gold in 1997. She was the second Keldian woman to win a world title.
    - |
      In 1995 she began training at altitude under Piet Loman. She set a national marathon record of 2:24:10 the next year, which stood until 2011. She missed the 1999 season with a knee injury.
    - |
      Tesfal retired in 2001 and co-founded a school for girls in her home town. She has said that she might enter politics. Her younger brother Dawit also ran for Keldia.
  replies:
    - q: What did Tesfal achieve?
      a: |
        She was {{runner-up=>champion}} over 10 km on the world stage in 1993 and went one better four years later. {{Just one woman from Keldia=>No woman from Keldia}} had been a world champion before her. Her marathon best for the nation, {{a little over 2 hours 24=>a little under 2 hours 24}}, {{lasted fifteen years=>still stands}}.
    - q: Did altitude training help?
      a: |
        Her national record came {{the year after she took it up=>as a result of it}}.{{=> Piet Loman also trained her brother Dawit.}}
    - q: Why did she retire?
      a: |
        She hung up her shoes in 2001{{=> with a knee injury}}. <<No reason appears in the passages.>>
    - q: What's she done since?
      a: |
        She {{helped set up=>single-handedly set up}} a girls' school where she comes from. She has also {{floated the idea of=>announced}} a move into politics.
