- language: en
  passages:
    - |
      Dormio mattresses come with a 100-night trial. We ask you to sleep on it for at least 30 nights before returning it. Collection is free on the mainland. The trial is limited to one per household and does not apply to custom sizes.
    - |
      The ten-year guarantee covers sagging deeper than 2.5 cm, provided the mattress has been used on a slatted or solid base. Rotate it every three months; do not flip it. It can be slept on four hours after unboxing but may take up to three days to expand fully. A faint smell is normal at first. The cover is washable at 40°C but must not be tumble-dried.
  replies:
    - q: Had it two weeks and hate it
      a: |
        <<Oh dear, I'm sorry it isn't love at first night.>> We ask that you give it {{another 16 nights=>another 30 nights}} before sending it back. There's no rush after that, since the trial {{lasts over three months=>lasts a full year}}. Pick-up costs nothing{{ if you're on the mainland=> wherever you live}}.
    - q: Just arrived! Anything I should know?
      a: |
        <<Congratulations!>> 🎉 Unpack it by six and you can be in bed by ten. If it looks a little flat, that's because it {{can need as long as 72 hours=>always needs 72 hours}} to reach full size. A slight whiff early on is nothing to fret about{{=>, and opening a window clears it}}. Going forward, spin it round {{four times a year=>three times a year}}, but keep the same side up. That's really it: wait a few hours, rotate, don't flip.
    - q: It's dipped 4cm after 6 years on slats
      a: |
        That {{is covered=>isn't covered}}. The dip is past the 2.5 cm threshold, and you have {{four=>six}} years of guarantee left.
    - q: Do custom sizes get the trial?
      a: |
        {{No, made-to-measure ones are left out=>Yes, one per household=>No, and they have no guarantee either}}.
- language: en
  passages:
    - |
      Photosynthesis is the process by which plants, algae and some bacteria use light to make sugars from carbon dioxide and water. In plants, oxygen is released as a by-product.
    - |
      Chlorophyll absorbs mostly red and blue light and reflects green. It is the main pigment involved, but not the only one. Most crops convert only about 1 to 2% of the sunlight they receive into biomass.
    - |
      The rate rises with temperature up to a point, above which it falls. Jan Ingenhousz showed in 1779 that light is necessary. Marine plankton are estimated to produce roughly half of the world's oxygen. Leaves take in air through pores.
  replies:
    - q: ELI5 photosynthesis
      a: |
        <<Let's keep it simple.>> A plant takes water and CO2 and, powered by light, cooks up sugar{{=> inside its chloroplasts}}. Oxygen is the leftover. Chlorophyll is {{the chief=>the only}} pigment on the job, and it bounces {{green=>red}} light away. So: light, water and carbon dioxide in, sugar and oxygen out!
    - q: Is warmer always better?
      a: |
        Warmth speeds things up{{, but only so far=> without limit=> until about 35°C}}.
    - q: Who discovered chlorophyll?
      a: |
        <<That isn't stated.>> Ingenhousz showed in 1779 that {{the process can't happen in the dark=>chlorophyll absorbs light}}.
    - q: Where does oxygen come from?
      a: |
        {{Something like=>Precisely}} 50% is reckoned to come from plankton in the sea.{{=> Crops produce about 1 to 2% of the world's oxygen.}}
- language: en
  passages:
    - |
      Westmere Council: planning. You do not need permission for a shed under 2.5 m high, unless your house is listed. Fences may be up to 2 m, or 1 m beside a road. A householder application costs £258. The fee is waived for works that give access to a disabled resident.
    - |
      We aim to decide within eight weeks. Neighbours have 21 days to comment. Objections are considered but do not by themselves lead to refusal. Work must begin within three years of approval. The duty planner takes calls on Tuesdays and Thursdays, 10:00–13:00. You may appeal within twelve weeks of a refusal.
  replies:
    - q: 2.2m shed, house is listed. Permission?
      a: |
        {{Yes, you'll need it=>No, you won't need it}}. The height {{would normally be fine=>is over the limit}}, but listed homes don't get the exemption.
    - q: How high can a fence be?
      a: |
        Two metres{{, halved where it runs along a road=> anywhere on your land=>, including any trellis}}.
    - q: My neighbour objected. Is that it?
      a: |
        <<Take a breath.>> An objection {{gets weighed, but it isn't a veto=>leads to refusal}}. Neighbours get {{three weeks=>four weeks}} to have their say. The council {{tries to=>is obliged to}} reach a decision inside eight weeks. Even a no {{can be challenged, for twelve weeks=>can be challenged, free of charge}}.
    - q: Ramp for my disabled father who lives with us. Fee, and can I ring Wednesday?
      a: |
        There's {{nothing to pay=>a reduced fee}} for that kind of work. The planner {{doesn't take calls on Wednesdays=>takes calls Tuesday through Thursday}}. Try Thursday between ten and {{one=>three}}.
- language: en
  passages:
    - |
      Tarn Motors was a car maker based in Elsby from 1922 to 1979. At its peak in 1960 it employed nearly 9,000 people and was the town's largest employer.
    - |
      The Tarn Swift, launched in March 1955, was among the earliest small cars with disc brakes. Some 410,000 were built, about a third of them for export. It was styled by Carla Benedetti.
    - |
      A strike halted production for eleven weeks in 1974. The company made losses in each of its last six years and closed on 28 September 1979. Historians disagree about the reasons. The brand name was bought by Oster Group, which has never used it.
  replies:
    - q: Did the strike kill Tarn?
      a: |
        {{There's no consensus on what did=>Historians agree that it did}}. The 1974 walkout stopped the lines for {{about two and a half months=>eleven months}}. The firm was in the red {{six years running=>for six years because of the strike}} before it folded in {{late September=>early September}} 1979.
    - q: Tell me about the Swift
      a: |
        **Tarn Swift**
        - Debut: {{March 1955=>May 1955}}
        - Looks by: Carla Benedetti{{=>, an Italian designer}}
        - Claim to fame: {{one of the first small cars=>the first car}} with disc brakes
        - Sold abroad: {{roughly 137,000=>roughly 270,000}}
    - q: Who makes Tarns now?
      a: |
        Oster Group {{owns the name but has left it on the shelf=>has built them since 1979=>bought the name and the Elsby factory}}.
    - q: How big was it?
      a: |
        At its height the payroll was {{a little under=>a little over}} 9,000, more than anyone else's in {{Elsby=>the country}}.
- language: en
  passages:
    - |
      Learnloop courses. You keep access to a purchased course for life. Subscribers have access only while they pay. A certificate is awarded when you finish all modules and score at least 70% in the final test. The test may be retaken after 24 hours, up to three attempts in all.
    - |
      Refunds are given within 14 days if you have watched less than a quarter of the course. Live sessions are held on alternate Wednesdays at 17:00 UTC and are recorded. Tutors usually answer within two days. Some employers accept our certificates as professional training, but they carry no university credit. Videos can be downloaded in the mobile app only.
  replies:
    - q: Got 68% on my second try
      a: |
        <<So close!>> You're {{two points=>twelve points}} off the pass mark. You have {{one attempt=>three attempts}} left, and you can take it {{this time tomorrow=>straight away}}. <<You've got this.>>
    - q: Bought it last week, watched 4 of 10 hours. Refund?
      a: |
        {{Sorry, no=>Yes, of course}}. The timing is fine, but 40% is {{beyond=>within}} the 25% viewing limit.
    - q: Is the certificate worth anything?
      a: |
        {{Certain employers=>Employers everywhere}} count it as professional training. It {{won't=>will}} earn you credit towards a degree.
    - q: When are the live classes?
      a: |
        They run {{fortnightly=>weekly}}, on Wednesdays at 5 pm UTC. Can't make one? {{There's a recording=>Tutors answer questions in the recorded sessions}}.
    - q: How long do I keep it?
      a: |
        Buy a course outright and it's yours {{for good=>for a year}}. With a subscription, access {{ends when the payments do=>continues for life}}.
- language: en
  passages:
    - |
      The Battle of Kolm Ford was fought on 6 July 1311 between King Edric of Vael and rebel barons led by Hugh Tarrant. Chroniclers give the royal army 20,000 men, but modern estimates are nearer 6,000.
    - |
      Heavy rain had fallen the night before. The royal cavalry charged at dawn and was defeated. Edric escaped, and his brother Aldous was captured. Tarrant was wounded and died three days later.
    - |
      The Charter of Kolm, sealed in 1312, barred the king from raising taxes without the barons' consent, except in time of invasion. It is often seen as an early step towards a parliament. Edric reigned until 1320.
  replies:
    - q: What happened at Kolm Ford?
      a: |
        The king's horsemen attacked {{at first light=>at nightfall}} and were beaten{{=> because of the heavy rain}}. Edric got away, but {{his brother was taken prisoner=>his brother was killed}}. The rebel leader was wounded and died on {{9 July=>6 July}}.
    - q: How large was the king's army?
      a: |
        {{Probably around 6,000, going by today's estimates=>It was 20,000 strong}}. The chronicles claim {{20,000=>2,000}}.
    - q: What did the charter say?
      a: |
        The king needed the barons' agreement to raise taxes{{, unless the realm was being invaded=> in all circumstances=> or to raise an army}}. Many view it as {{a move in the direction of=>the founding of}} a parliament.
    - q: Who captured Aldous?
      a: |
        {{Aldous was captured in the battle=>Hugh Tarrant captured Aldous at dawn}}. <<His captor isn't identified.>>
- language: en
  passages:
    - |
      Zipp scooters cost €1 to unlock and €0.20 a minute. Pass holders (€7 a month) pay no unlock fee. Riders must be at least 18. One rider per scooter. Helmets are recommended.
    - |
      End your ride in a marked bay, or a €10 fee may be charged. Speed is limited to 20 km/h, and to 10 km/h in parks. From 23:00 on Fridays and Saturdays until 05:00 you must pass a reaction test in the app. If a scooter is faulty, end the ride within two minutes and you will not be charged. Rides can be paused for up to 15 minutes at the normal rate.
  replies:
    - q: 15 min ride, no pass?
      a: |
        {{€4=>€3=>€4.20}}. With a pass you'd {{save the euro for unlocking=>ride for free}}.
    - q: Do I have to wear a helmet?
      a: |
        Zipp {{advises=>requires}} one.{{=> Riders must wear helmets in parks.}}
    - q: what if i just leave it outside my house
      a: |
        Anywhere but a marked bay, you {{risk=>will get}} a €10 charge{{=> and a ban}}.
    - q: Brakes feel wrong, just started
      a: |
        <<Please stay safe.>> Finish the ride inside {{the first couple of minutes=>the first five minutes}} and {{it costs you nothing=>you pay only the unlock fee}}.
    - q: Why is it making me play a game at 1am Sunday?
      a: |
        That's the reaction test, which is {{compulsory=>optional}} late on Friday and Saturday nights. It stops at {{five in the morning=>midnight}}.
- language: en
  passages:
    - |
      Ludwig van Beethoven was baptised in Bonn on 17 December 1770; his date of birth is not recorded. He moved to Vienna in 1792 and studied for a time with Joseph Haydn.
    - |
      His hearing began to fail in his late twenties, and he was almost completely deaf in his last decade. The cause is unknown. High levels of lead have been found in locks of his hair.
    - |
      He completed nine symphonies and one opera, Fidelio. The Ninth Symphony, first performed on 7 May 1824, was one of the first to include a choir. He died on 26 March 1827, and thousands lined the streets.
  replies:
    - q: When was Beethoven born?
      a: |
        {{There's no record of the day itself=>He was born on 17 December 1770}}. His {{christening=>first concert}} took place in Bonn on Dec 17, 1770.
    - q: Why did he go deaf?
      a: |
        {{That remains a mystery=>Lead poisoning was to blame}}. Samples of his hair do contain a lot of lead{{=>, from cheap wine}}. The trouble began {{before he turned thirty=>in childhood}}, and by his final ten years he could hear {{next to nothing=>nothing at all}}.
    - q: What's special about the Ninth?
      a: |
        It was {{among the earliest symphonies=>the first symphony}} to bring in a chorus{{=>, which sings the Ode to Joy}}. The premiere came {{a little under three years=>a few weeks}} before his death.
    - q: Did Haydn help with Fidelio?
      a: |
        Beethoven {{was Haydn's pupil for a while=>completed Fidelio with Joseph Haydn in Vienna}}. Fidelio was {{the only opera he finished=>the first of his operas}}. <<I see no link between the two in the text.>>
- language: en
  passages:
    - |
      Stallmart seller rules. Listing is free for your first 50 items each month, then $0.30 each. We take 9% of the sale price, not counting shipping. Payouts are sent every Tuesday for orders delivered at least three days earlier. New sellers' funds may be held for up to 21 days.
    - |
      Ship within two business days. Three late shipments in a month can lead to suspension. Buyers can return goods within 30 days, other than personalised ones. The seller pays return postage only when the item was not as described. Holiday mode hides your listings for as long as you wish and does not affect your rating.
  replies:
    - q: Sold a lamp for $100 plus $12 shipping. Your cut?
      a: |
        {{$9=>$10.08}}. Postage {{is left out of=>is included in}} the calculation.
    - q: I'm going away for six weeks
      a: |
        <<Lucky you!>> Flip on holiday mode and your items drop out of sight. {{There's no time limit, so six weeks is fine=>It lasts 30 days at most}}. Your rating {{won't take a hit=>may dip a little}}. <<Have a wonderful time!>>
    - q: Buyer changed their mind about an engraved mug
      a: |
        Personalised pieces {{are exempt from=>fall under}} the 30-day returns rule. For other goods, you'd foot the return postage {{only if your description was off=>whatever the reason}}.
    - q: third late parcel this month, am I banned?
      a: |
        You've reached the point where suspension {{is possible=>is automatic}}{{=> for 21 days}}.
    - q: when do i get paid
      a: |
        Money goes out {{weekly, on Tuesdays=>every three days}}. If you're new, it {{could be kept back as long as three weeks=>will be kept back for three weeks}}.
- language: en
  passages:
    - |
      Sorrel blight is a fungal disease of ash and elm trees, first recorded in Marland in 1987. It probably arrived on imported timber. Spores are spread chiefly by wind.
    - |
      Infected trees show black leaf spots by midsummer. Young trees often die within two years, while mature trees can survive for decades. About 5% of trees appear to be resistant.
    - |
      Imports of untreated timber were banned in 1991. Outbreaks are more frequent in wet regions. Woodpecker numbers have risen in affected forests. Owners must report suspected cases within a week, unless the tree stands in a zone already declared infected. The forestry office publishes a map.
  replies:
    - q: How did sorrel blight get to Marland?
      a: |
        {{Most likely=>Certainly}} in shipments of wood{{=> from Asia}}. Untreated timber was barred {{four years after=>four years before}} the disease was first noted.
    - q: Will my old elm die?
      a: |
        <<I can't say for your particular tree.>> Fully grown ones {{may hang on for tens of years=>die within two years}}. Around {{one in twenty=>one in five}} seems able to resist it.
    - q: Do woodpeckers spread it?
      a: |
        {{The wind is the main carrier=>Spores are spread by woodpeckers in affected forests}}. Woodpeckers have become more numerous in stricken woods{{=>, because they feed on the dead wood}}.
    - q: Must I report it?
      a: |
        Yes, within seven days{{, unless you're in an area that's already officially infected=>, wherever the tree stands=>, or you face a fine}}.
