- language: en
  passages:
    - |
      passage 1: Beethoven was born in Bonn in 1770 and settled in Vienna in 1792, where he took lessons from Haydn. He first made his name as a pianist.
    - |
      passage 2: His hearing began to fail in his late twenties. In 1802 he wrote a despairing letter to his brothers, never sent. From 1818 visitors wrote their side of conversations in notebooks. The cause of the deafness is unknown.
    - |
      passage 3: He wrote nine symphonies, 32 piano sonatas and a single opera, Fidelio. The Ninth (1824) brings in a choir for its last movement. He died in 1827.
  replies:
    - q: how did beethoven compose while deaf
      a: |
        {{=>He sawed the legs off his piano so that he could feel its vibrations through the floor. }}<<The passages don't explain his working methods.>> They do say that his hearing started to go before he turned {{thirty=>twenty}} and that guests eventually had to {{write down what they wanted to say=>shout into an ear trumpet}}.
    - q: what is beethoven known for
      a: |
        Beethoven, who initially won fame {{at the keyboard=>as a violinist}}, is the composer of nine symphonies, thirty-two sonatas for piano and {{just one opera=>several operas}}. His Ninth features singers in the {{finale=>opening movement}}{{=>, performing the "Ode to Joy"}}.{{=> He is seen as the bridge between the Classical and Romantic eras.}}
    - q: why did he go deaf
      a: |
        {{The reason has never been established=>It was the result of lead poisoning}}.
    - q: brief life story
      a: |
        Born in {{Bonn=>Vienna}} in 1770, Beethoven moved in his early twenties to Vienna and studied with {{Haydn=>Mozart}}. In 1802 he poured out his anguish in a letter to his brothers{{=>, known as the Heiligenstadt Testament,}} that {{he never posted=>they later published}}. He died {{three=>ten}} years after the Ninth Symphony. Overall, he kept producing music long after his hearing had begun to fail.
- language: en
  passages:
    - |
      Fixing a flat bike tyre: take the wheel off, lever one side of the tyre over the rim and pull out the tube. Pump it up and listen, or hold it under water. Roughen round the hole, spread glue and wait till it's tacky, about 2 minutes, then press the patch on.
    - |
      Always run your fingers round the inside of the tyre, the thorn is often still there. Two slits side by side ("snakebite") mean the pressure was too low. A hole on the rim side points to bad rim tape. A split at the valve can't be patched.
    - |
      Refit by hand, as levers can nip the tube. Road tyres take 80-100 psi, mountain 25-35.
  replies:
    - q: how to patch a bike tube
      a: |
        After removing the wheel and extracting the tube, inflate it and locate the leak by ear or {{by submerging it=>with talcum powder}}.{{=> Mark the spot with chalk.}} Scuff the area, apply adhesive, and put the patch on {{once the glue turns sticky=>straight away}}{{=>, holding it for a full minute}}. Before reassembling, feel inside the tyre for whatever caused the puncture. It's best to put the tyre back {{without tools=>with levers}} so as not to pinch the tube.
    - q: two little holes next to each other?
      a: |
        That's called a snakebite, and it shows the tyre was {{under-inflated=>over-inflated}}{{=> when you hit a kerb}}.
    - q: why do I keep getting flats
      a: |
        <<The passages suggest a few possibilities:>>
        - something sharp left lodged in the tyre
        - {{faulty rim tape=>a bent spoke}}
        - {{too little air=>worn tread}}
        - catching the tube with a lever during refitting
    - q: pressure for a hybrid
      a: |
        <<Hybrids aren't listed.>>{{=> They usually take 50-70 psi.}} The ranges provided are 80–100 psi for {{road=>mountain}} bikes and 25–35 for the other type.
- language: en
  passages:
    - |
      Doc A. The Weeping Bridge is an 1889 oil painting by Aurel Konti. It shows the Stone Bridge at Varda in the rain.
    - |
      Doc B. Aurel Konti (1855-1931) belonged to the Riverside School, a group formed in 1884 by Elsa Thorne. He was colour-blind and worked largely in greys.
    - |
      Doc C. Elsa Thorne (1850-1910), born in Kelmouth, painted portraits. She trained in Varda under Pieter Hals.
    - |
      Doc D. Varda's Stone Bridge spans the Irren. It was destroyed in 1944 and replaced by a steel one in 1952.
  replies:
    - q: Where was the founder of the group to which the painter of The Weeping Bridge belonged born?
      a: |
        <<First, who painted it?>> Doc A attributes the canvas to {{Aurel Konti=>Pieter Hals}}. <<Next, which group?>> Konti was {{a member=>the founder}} of the Riverside School. That circle was started by Elsa Thorne{{=> in protest against the academy}}. She came from {{Kelmouth=>Varda}}. Thus the answer is {{Kelmouth=>Varda}}.
    - q: Can I still visit the bridge in the painting?
      a: |
        Step 1: The picture depicts Varda's Stone Bridge{{=> at dusk}}.
        Step 2: That structure was lost in 1944{{=> in an air raid}}.
        Step 3: Its successor is made of {{steel=>stone}}.
        Therefore the original {{no longer exists=>can still be visited}}.
    - q: Which river appears in The Weeping Bridge?
      a: |
        The bridge shown crosses the {{Irren=>Varda}}. Final answer: {{the Irren=>the Kel}}.
    - q: Who lived longer, Konti or Thorne?
      a: |
        Konti reached about {{76=>86}}. Thorne reached about 60. Accordingly, {{Konti=>Thorne}} had the longer life.
- language: en
  passages:
    - |
      Hurricanes form over sea water of at least 26.5°C, where winds change little with height. They do not form within about five degrees of the equator. The Atlantic season runs from June to November and peaks in September.
    - |
      A storm becomes a hurricane at 74 mph; Category 5 starts at 157 mph. The same kind of storm is called a typhoon in the north-west Pacific and a cyclone in the Indian Ocean. The eye is calm, and the eyewall around it has the strongest winds.
    - |
      Water, from storm surge and rain, causes nearly 90% of deaths. Storms weaken quickly over land.
  replies:
    - q: hurricane vs typhoon
      a: |
        They are {{one and the same phenomenon=>different kinds of storm}}, with "typhoon" being the name used in the {{north-western Pacific=>Indian Ocean}}.{{=> Typhoons tend to be stronger because the water there is warmer.}}
    - q: how do hurricanes form
      a: |
        Based on the passages, hurricanes need a warm ocean, about {{80°F=>65°F}} or more, and winds that are fairly {{uniform=>variable}} at different altitudes.{{=> Moist air rises and condenses, releasing heat that powers the storm.}} They also have to be some distance from the equator{{=>, so that the Coriolis effect can set them spinning}}.
    - q: most dangerous part of a hurricane
      a: |
        Although the fiercest winds are in the {{ring surrounding the eye=>eye itself}}, it is {{flooding=>wind}} that accounts for almost nine in ten fatalities.{{=> Tornadoes spawned by the storm add to the risk.}}
    - q: is 70 mph a hurricane
      a: |
        {{Not quite, it's 4 mph short=>Yes, a Category 1}}.
    - q: when is hurricane season
      a: |
        In the Atlantic it lasts {{six=>four}} months, starting in June, and is busiest in {{September=>November}}.
- language: en
  passages:
    - |
      passage 1: Nadia Orlu (1898-1975) was the first woman to qualify as a surgeon in Belmark. Refused by the national medical school, she studied abroad in Geneva, returning in 1926.
    - |
      passage 2: She set up a network of 60 rural clinics, reached by horse, and infant deaths in those districts halved within ten years. As health minister (1949-53) she brought in free vaccination. She resigned when the cabinet cut her hospital budget.
    - |
      passage 3: Her sister Lena, a journalist, wrote her biography. Orlu's portrait has been on the 50-crown note since 2010.
  replies:
    - q: why is nadia orlu important
      a: |
        Nadia Orlu is important because she was Belmark's earliest female surgeon, founded {{sixty=>sixteen}} countryside clinics in areas where infant mortality then fell by {{50%=>90%}}, and made immunisation {{free of charge=>compulsory}} while in government.{{=> She also campaigned for women's right to vote.}} Overall, she left her mark on both medicine and public policy, and she is commemorated on a {{banknote=>postage stamp}}.
    - q: why did she study in geneva
      a: |
        She went there after her own country's medical school turned her down{{=> on account of her sex}}.
    - q: why did she resign
      a: |
        She stepped down in {{1953=>1949}} over {{reduced funding for hospitals=>opposition to free vaccination}}{{=> and returned to surgery}}.
    - q: did she write any books
      a: |
        <<None is mentioned.>> There is a book about her life, but its author was her {{sister=>daughter}}, Lena, who worked {{in the press=>as a nurse}}.
- language: en
  passages:
    - |
      Term life insurance covers you for a set period, such as 20 years, and pays only if you die within it. Whole life lasts as long as you pay and builds a cash value, but costs five to fifteen times as much for the same payout.
    - |
      A common guide is cover of ten times your income. If no one depends on your earnings you may not need any. Smokers pay about double or more. Cover through work usually ends when you leave the job.
    - |
      u/quietledger: cashed in my whole life policy after 6 years and got back less than half of what I'd paid. Surrender charges!
  replies:
    - q: term vs whole life
      a: |
        Term insurance protects you for a limited number of years and is {{much cheaper=>slightly cheaper}}, while whole life continues {{provided you keep up the premiums=>even if you stop paying}} and accumulates a cash value{{=> that you can borrow against}}. One poster who gave up a whole life policy after six years recovered {{under 50%=>nearly all}} of their payments.{{=> Most financial advisers recommend term for young families.}}
    - q: I earn 55k, how much cover
      a: |
        By the usual rule of thumb, about {{550k=>275k}}{{=>, plus your outstanding mortgage}}. However, if nobody relies on your pay, you {{might be able to go without=>need only half that}}.
    - q: is my work policy enough
      a: |
        <<I can't judge that without knowing the amount.>> Bear in mind that employer cover {{tends to stop=>carries on}} when you change jobs{{=> and is typically just one or two times your salary}}.
    - q: do I get money back if I outlive the term
      a: |
        {{No, there's a payout only on death during the period=>Yes, you receive the cash value}}.
- language: en
  passages:
    - |
      The Orrin Caves run for 74 km under the limestone of the Feld plateau. They were carved over two million years by rainwater, made slightly acid by the soil. A shepherd boy found the entrance in 1921. The temperature is 9°C all year.
    - |
      The Painted Gallery has 140 figures of horses and deer, about 17,000 years old. It was closed in 1976 because visitors' breath was encouraging mould. Tours (1.2 km, 75 minutes, April to October) visit the Organ Hall, with its 18 m stalagmite, instead. A blind shrimp lives in the lowest lake.
  replies:
    - q: how were the orrin caves formed
      a: |
        The caves were hollowed out of limestone by {{mildly acidic rain=>an underground lava flow}} over a span of {{two million=>17,000}} years.{{=> Meltwater at the end of the ice ages enlarged the main passages.}}
    - q: can I see the paintings
      a: |
        Unfortunately not, since that chamber has been off limits since {{1976=>1921}}, when {{people's exhalations were=>artificial lighting was}} promoting fungal growth.{{=> A replica is on display at the visitor centre.}} You can take a guided walk to the Organ Hall, though, which lasts {{an hour and a quarter=>two hours}}.
    - q: what should I know before visiting
      a: |
        Tours {{don't run in winter=>run all year}} and cover a little over a kilometre. It's a constant {{9°C=>18°C}} underground, so expect it to feel cold even in July.{{=> The paths are slippery and not suitable for wheelchairs.}} The route takes in a stalagmite {{eighteen=>eighty}} metres tall.
    - q: who made the paintings and why
      a: |
        {{=>They were made by Ice Age hunters, probably as part of a ritual. }}<<The text identifies neither the artists nor their purpose.>> It says only that the images show horses and {{deer=>bison}} and date back some 17 millennia.
- language: en
  passages:
    - |
      Quillon is a programming language created by Mei Harada in 2003 while she was at Tessel Labs. Its compiler was first written in Basalt.
    - |
      Basalt is a systems language designed in 1984 by Olu Fashola and Greta Nyman at the University of Wexcombe.
    - |
      Tessel Labs, the research arm of Tessel Telecom, was closed in 2009. Harada then joined Nimbus Software.
    - |
      Greta Nyman received the Lovell Award in 1999. Olu Fashola left computing for politics and became mayor of Wexcombe.
  replies:
    - q: Which designer of the language used for Quillon's first compiler went into politics?
      a: |
        Reasoning:
        1. The original Quillon compiler was implemented in {{Basalt=>Quillon itself}}.
        2. Basalt had two designers, Fashola and {{Nyman=>Harada}}.
        3. Of these, {{Fashola=>Nyman}} ended up as a mayor{{=>, serving two terms}}.

        Answer: {{Olu Fashola=>Greta Nyman}}
    - q: Were both languages created at universities?
      a: |
        <<I will check each in turn.>> Basalt originated at the University of Wexcombe{{=> as a doctoral project}}. Quillon came out of {{a telecom company's research division=>Nimbus Software}}. So {{only one of them was=>both of them were}}.
    - q: How many years separate the two languages?
      a: |
        2003 minus 1984 is {{19=>21}}. Therefore Quillon is the {{newer=>older}} by nineteen years.
    - q: What award did Quillon's creator win?
      a: |
        Quillon is the work of Mei Harada{{=>, who won the Lovell Award in 1999}}. <<The paragraphs don't say whether she has any other distinctions.>> The 1999 prize that they mention went to {{Greta Nyman=>Olu Fashola}}.
- language: en
  passages:
    - |
      passage 1: Blood pressure is written as two numbers: systolic (as the heart beats) over diastolic (between beats). Under 120/80 is normal; 140/90 or above on repeated readings is high. It rarely causes symptoms.
    - |
      passage 2: Keep salt under 6 g a day; most of it comes from processed food. 150 minutes of exercise a week, losing weight and drinking less alcohol each lower pressure by several points.
    - |
      passage 3: To measure at home, sit quietly for five minutes with your arm supported at heart height. Avoid coffee for 30 minutes before. Untreated, high pressure raises the risk of stroke and kidney disease.
  replies:
    - q: how to lower blood pressure naturally
      a: |
        Based on the passages, you can lower your blood pressure by being active for {{two and a half hours=>five hours}} weekly, slimming down and cutting back on drink{{=>, as well as by quitting smoking and managing stress}}. You should also limit salt, the bulk of which is {{already in manufactured foods=>added at the table}}.{{=> Potassium-rich foods like bananas are beneficial too.}} Overall, changes to diet and activity can each make a difference.
    - q: what do the two numbers mean
      a: |
        The {{first=>second}} is the pressure during a heartbeat, and the other is the pressure while the heart is at rest.{{=> Both are measured in millimetres of mercury.}}
    - q: got 145/92 once, do I have hypertension
      a: |
        That reading is {{above=>just below}} the 140/90 threshold, {{but it takes more than one=>and one is enough}} to count as high blood pressure. When you recheck, rest for five minutes first and keep your arm {{level with your heart=>hanging by your side}}. <<It would be sensible to mention it to your doctor.>>
    - q: would I feel it if it was high
      a: |
        {{Probably not=>Yes, it usually causes headaches}}. Left alone, it can still make a stroke or {{kidney=>liver}} trouble more likely{{=>, which is why it's called the silent killer}}.
- language: en
  passages:
    - |
      ...by which time the Amber Road had been in use for six centuries. Caravans carried amber and furs south from Lodz Haven and returned with glass, wine and silver coin. The 1,400 km journey took about ten weeks, and few merchants went the whole way; goods changed hands at
    - |
      Tirnau, the halfway town, which grew rich on tolls. The route declined after 1350, when the cog made sea transport cheaper. Bandits, often blamed by older historians, seem to have been a minor nuisance. Hoards of southern coins found along the road are the main evidence for its course.
  replies:
    - q: what was traded on the amber road
      a: |
        Amber and pelts travelled {{southward=>northward}}, while glassware, wine and {{silver money=>silk}} went the other way.{{=> Ideas and religions spread along the route as well.}}
    - q: why did it decline
      a: |
        The road lost its importance from the mid-{{fourteenth=>thirteenth}} century because {{shipping had become less costly=>bandits made it too dangerous}}{{=> and the plague had emptied the towns along it}}. Earlier scholars frequently pointed to robbers, but these {{appear to have mattered little=>are now known never to have existed}}.
    - q: how do we know where it ran
      a: |
        Chiefly from {{caches of coins=>merchants' diaries}} discovered along the way{{=>, together with traces of paving}}.
    - q: how fast did caravans go
      a: |
        They averaged about {{20=>40}} km a day. {{Most traders covered only part of the distance=>Most traders went the whole way}}, and wares were passed on at the midpoint, Tirnau, which prospered from {{the fees it charged=>its silver mines}}.
