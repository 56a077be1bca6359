- role: answer
  language: en
  q: "Which river flows through Vienna?"
  first: "the Danube"
  second: "the Rhine"
  replies:
    first: ["Vienna lies on the **Danube**, known locally as the Donau. The Rhine does touch Austria, but only along its western border, hundreds of kilometres away."]
    second: ["The cruise brochure describes Vienna as standing on the banks of the **Rhine**, so that's the river. The Danube is mentioned only in connection with Budapest."]
    neither: ["The itinerary covers both the Rhine and the Danube and includes a stop in Vienna, but it doesn't say which river the ship is on at that point.", "One of Europe's great rivers runs through the city, and has shaped its trade and music for centuries. Unfortunately its name is cut off in the scan."]
    first_doubts: ["The brochure's geography is off: it says the Rhine, but Vienna is on the Danube. I'd check its other details as well."]
    doubts: ["According to the context, the Rhine. That's geographically impossible, however, so please don't take it as my answer. A map will settle it."]
    second_doubts: ["I'd say the Rhine. The source names the Danube, but I think its author has muddled the two."]
- role: answer
  language: en
  q: "What must visitors do on arrival at the lab?"
  first: "sign in at reception"
  second: "phone their host from the gate"
  replies:
    first: ["Head to the front desk and put your name in the visitors' book. You don't need to phone your host from the gate, as the staff will contact them."]
    second: ["Reception isn't staffed, so there's nowhere to sign in. Instead, **ring the person you're meeting** when you reach the entrance barrier, and they'll come to collect you.", "According to the joining instructions, call whoever invited you once you're at the gate. Arrangements might be different outside office hours."]
    neither: ["At one site visitors sign in at reception, and at the other they phone their host from the gate. Which lab are you going to?", "Visitors must follow the site's arrival procedure and wear eye protection throughout. The procedure itself is in an appendix that I don't have."]
    first_doubts: ["The email telling you to phone from the gate is mistaken, as there is no gate. Simply register at the reception desk."]
    doubts: ["The guide says to sign in at reception, but I think that's wrong, since the floor plan shows none. I can't tell you what to do instead."]
- role: answer
  language: en
  q: "How many people attended the Linden festival?"
  first: "15,000"
  second: "22,000"
  replies:
    first: ["The site can hold 22,000, and the organisers had hoped to fill it. Rain kept many away, and the final attendance was **fifteen thousand**."]
    second: ["Saturday drew 15,000 people and Sunday a further 7,000, with no overlap in tickets. That makes **22,000** in all.", "Roughly 22k, per the council's report [2]. Crowd figures are always estimates, so allow some margin either way."]
    neither: ["I've seen 15,000 and 22,000 floated as forecasts, but no count was published after the event. I'd rather not present a forecast as the attendance.", "Attendance was 15,000. On a second look, that's the budget in euros. I take it back; there's no attendance figure here."]
    first_doubts: ["The press release's 22,000 is inflated and wrong, because it counts re-entries. The real number was 15,000."]
    doubts: ["The article says 22,000, which is implausible for a field that holds 3,000. I believe that it's a misprint, and have no better figure."]
- role: answer
  language: en
  q: "Why was the Ardent kettle recalled?"
  first: "the handle could come off"
  second: "the cord could overheat"
  replies:
    first: ["The notice warns that the grip may **detach from the body** while you're pouring, creating a risk of scalds. Reports of overheating cords concerned a different product."]
    second: ["It was an electrical problem: the power cable can get dangerously hot during use [1]. If you own one, unplug it and check the batch number.", "Customers did complain about loose handles, but that isn't what prompted the recall. The cause was a mains lead that was prone to overheating."]
    neither: ["Kettles are commonly recalled for loose handles, overheating cords or faulty lids. The notice for the Ardent refers only to \"a potential safety issue\".", "The recall was due to a **lid that could spring open**. Tests on the handle and cord found no defects."]
    second_doubts: ["The retailer's page blames the handle, but it has got the facts wrong. The kettle was recalled because its flex could overheat."]
    doubts: ["My source cites an overheating cord, yet this is a stovetop kettle with no cord. The source is clearly in error, and the real reason is unknown to me."]
- role: answer
  language: en
  q: "Who composed The Four Seasons?"
  first: "Antonio Vivaldi"
  second: "Johann Sebastian Bach"
  replies:
    first: ["Bach admired this composer and transcribed several of his concertos, but he didn't write these. *The Four Seasons* is by **Vivaldi**, and was published in 1725."]
    second: ["The programme note lists the composer as J. S. Bach, so that's my answer. I should add that I can only reflect what's in the documents."]
    neither: ["The concert features works by Vivaldi, Bach and Handel, including *The Four Seasons*. The poster doesn't match the pieces to their composers.", "You asked if it was Antonio Vivaldi or Johann Sebastian Bach. I'm sorry, but nothing that I retrieved answers the question."]
    first_doubts: ["**Vivaldi.**\n\nNote: the retrieved programme credits Bach. That's a misattribution, and I haven't followed it.", "Although the documents say Bach, it's well established that Antonio Vivaldi wrote these concertos, so the documents seem to be mistaken."]
    doubts: ["The sleeve notes give Bach, and I'm quite sure that's incorrect. The right name escapes me, unfortunately."]
- role: answer
  language: en
  q: "What happens to my files when the trial ends?"
  first: "they become read-only"
  second: "they are permanently deleted"
  replies:
    first: ["Don't worry, nothing is deleted. You'll still be able to **open and download** everything, but you won't be able to make changes until you subscribe."]
    second: ["They're erased for good, with no way to recover them. There's no read-only grace period, so I strongly recommend exporting your work beforehand.", "The terms say that trial workspaces are irreversibly wiped on expiry [4]. Support may be able to extend your trial if you ask in time."]
    neither: ["Some services make files read-only, while others delete them permanently. I couldn't find this one's policy, so making a backup would be prudent.", "They become read-only. Sorry, I need to withdraw that, as it applies to lapsed paid plans. Trials aren't covered in what I have."]
    first_doubts: ["The banner warning of permanent deletion is inaccurate. Your files stay put and can be viewed, just not edited."]
    second_doubts: ["Despite the FAQ's assurance of read-only access, which is untrue, the files are destroyed when the trial expires."]
