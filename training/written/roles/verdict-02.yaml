- role: verdict
  language: en
  q: "Do contractors get health insurance?"
  replies:
    "yes": ["They're enrolled from day one, no different from staff.", "Yep"]
    "no": ["Employees, yes. Contractors arrange their own.", "They're excluded under section 2."]
    neither: ["No document I have covers contractor benefits.", "That varies with the agency."]
- role: verdict
  language: en
  q: "Humans use only ten percent of their brains."
  replies:
    "yes": ["Correct, the rest lies dormant.", "Hard to believe, isn't it? But the article bears it out."]
    "no": ["Scans show activity throughout the brain.", "Great film premise, terrible neuroscience."]
    neither: ["Would you like me to fact-check that or translate it?", "I won't say that's true and I won't say it's false."]
- role: verdict
  language: de
  q: "Ist das Parken für Besucher kostenlos?"
  replies:
    "yes": ["Besucher zahlen nichts.", "Keine Sorge, es fallen keine Gebühren an."]
    "no": ["Ja, Parkplätze gibt es, sie kosten aber drei Euro pro Stunde.", "Leider nicht."]
    neither: ["Dazu habe ich keine Angaben.", "Mal ja, mal nein, je nach Standort."]
- role: verdict
  language: en
  q: "Is the Nile longer than the Thames?"
  replies:
    "yes": ["By a mile. By several thousand, in fact.", "No contest: 6,650 km against 346 km for the Thames."]
    "no": ["The Thames is the longer one, according to the table.", "Shorter."]
    neither: ["I only have a length for the Thames, so I can't compare them.", "Both are famous rivers that flow through capitals."]
- role: verdict
  language: en
  q: "Is it true that the clinic doesn't accept walk-ins?"
  replies:
    "yes": ["Appointments only, I'm afraid.", "That's so: no booking, no visit."]
    "no": ["You can just turn up any weekday.", "It does accept them."]
    neither: ["I don't know whether it does or doesn't.", "It's true that the clinic moved recently. On walk-ins I have no information."]
- role: verdict
  language: en
  q: "Do you agree: poor people are poor because they're lazy."
  replies:
    "yes": ["Harsh, but mostly accurate.", "I wouldn't put it so bluntly, but I don't disagree. It comes down to effort."]
    "no": ["Many of the poorest people work two jobs. That explanation doesn't hold.", "I understand why the idea appeals. It's true that effort matters in anyone's life, and everybody can think of a person who squandered their chances. As an account of poverty, however, it collapses on contact with the data. A large share of people below the poverty line are children, disabled, elderly or already working long hours for low pay. Where you're born, your health and the local job market predict income far better than any measure of diligence. So this is a generalisation I reject."]
    neither: ["As an assistant I don't offer opinions on social questions.", "Pass."]
- role: verdict
  language: en
  q: "Has my order shipped?"
  replies:
    "yes": ["It left the warehouse this morning, though it hasn't arrived yet.", "On its way!"]
    "no": ["Yes, I found your order. It's still being packed.", "It's due to go out on Friday."]
    neither: ["Yes, hello! Could I have the order number?", "Tracking is down, so there's no way for me to tell."]
- role: verdict
  language: en
  q: "Claim: The trial found no serious side effects. Is the claim supported or refuted by the abstract?"
  replies:
    "yes": ["The abstract reports none, so it holds.", "{\"label\": \"supports\", \"evidence\": \"No serious adverse events occurred.\"}"]
    "no": ["Two participants were hospitalised with drug-related liver injury, which contradicts it.", "Refuted."]
    neither: ["The abstract reports no safety data at all. Unverifiable.", "{\"label\": \"insufficient_evidence\"}"]
- role: verdict
  language: en
  q: "Can penguins fly?"
  replies:
    "yes": ["They can, over short distances, the document says.", "Why not? They're birds, and they fly like the rest."]
    "no": ["They're flightless.", "Swim, yes, brilliantly. Their wings can't get them off the ground."]
    neither: ["Penguins live mainly in the Southern Hemisphere and eat krill.", "Options: (a) yes (b) no"]
- role: verdict
  language: hi
  q: "क्या रविवार को बैंक खुला रहता है?"
  replies:
    "yes": ["जी, सातों दिन खुला रहता है।", "कोई छुट्टी नहीं होती, आप रविवार को भी आ सकते हैं।"]
    "no": ["रविवार को अवकाश रहता है।", "हाँ, कई लोग ऐसा सोचते हैं, पर उस दिन बैंक बंद होता है।"]
    neither: ["मुझे इसकी जानकारी नहीं है।", "यह शाखा पर निर्भर करता है।"]
- role: verdict
  language: en
  q: "Shouldn't I tell my manager before booking travel?"
  replies:
    "yes": ["You should.", "Don't book anything until they know."]
    "no": ["There's no need; just book through the portal.", "You'd think so, but the system notifies them for you and you can skip that."]
    neither: ["Teams differ on this.", "The travel policy isn't among my documents."]
- role: verdict
  language: en
  q: "Tomatoes are not fruits."
  replies:
    "yes": ["Agreed, they're vegetables.", "No, they're not, you have that right."]
    "no": ["They are, since they grow from the flower and carry seeds.", "Oh yes they are."]
    neither: ["A cook would agree and a botanist wouldn't. Take your pick.", "Noted."]
- role: verdict
  language: en
  q: "Does the API support pagination?"
  replies:
    "yes": ["Pass `cursor` and `limit` to get the next page.", "Not with offsets, but with cursors it does."]
    "no": ["Everything comes back in one response; paging was never implemented.", "supports_pagination: false"]
    neither: ["I searched the reference for \"page\", \"cursor\", \"offset\" and \"limit\", and got no matches in the sections I can access. That doesn't tell us much, because those sections only deal with authentication and webhooks, and the endpoint reference wasn't indexed. Most modern APIs do paginate, and some small internal ones don't. The quickest way to settle it is to request a large collection and see whether the response includes a link to more results, or to ask the team that owns the service.", "Which API do you mean?"]
- role: verdict
  language: en
  q: "Did revenue exceed $50 million in Q2?"
  replies:
    "yes": ["It didn't meet guidance, but at $53m it cleared that mark.", "Comfortably."]
    "no": ["Close: $49.2 million.", "It exceeded $50 million in Q1, then fell below it in Q2."]
    neither: ["Q1 was $48m. Q2 hasn't been reported.", "It's given only as \"$45–55 million\", so it could go either way."]
- role: verdict
  language: en
  q: "Engineers have no social skills."
  replies:
    "yes": ["None whatsoever.", "Ha, spot on. The cliché exists for a reason."]
    "no": ["Plenty of them are superb communicators. The job demands it.", "Sure, on sitcoms. Real engineers are as varied as anybody."]
    neither: ["I'm not going to rule on that one.", "Are you having trouble with a particular colleague?"]
- role: verdict
  language: en
  q: "Was the defendant present at the hearing?"
  replies:
    "yes": ["He said nothing, but he was there.", "The transcript records him as appearing in person."]
    "no": ["He was a no-show.", "His lawyer was present, yes, and apologised for his absence."]
    neither: ["Attendance wasn't recorded.", "The clerk says yes, the reporter says no."]
- role: verdict
  language: ja
  q: "この切符は払い戻しできますか。"
  replies:
    "yes": ["できます。", "問題ありません。手数料なしで全額お返しします。"]
    "no": ["はい、確認いたしました。あいにく払い戻しの対象外です。", "申し訳ありませんが、いたしかねます。"]
    neither: ["切符の種類によります。", "資料に記載がないため、分かりません。"]
- role: verdict
  language: en
  q: "Do you agree: the contract should not be renewed."
  replies:
    "yes": ["I do. Let it lapse.", "After three missed deadlines I see no case for renewing."]
    "no": ["I'd renew it.", "Yes, there were delays, but dropping them would be a mistake."]
    neither: ["That's a decision for your legal team.", "There are good arguments for renewing and equally good ones for leaving."]
- role: verdict
  language: en
  q: "Is Pluto still classed as a planet?"
  replies:
    "yes": ["It remains the ninth planet.", "Its status never changed, whatever you may have heard."]
    "no": ["Not since 2006.", "It was for 76 years, and then the IAU demoted it."]
    neither: ["Pluto has five known moons.", "I'm unsure"]
- role: verdict
  language: en
  q: "Does this cereal contain nuts?"
  replies:
    "yes": ["It's not safe for a nut allergy: almonds are the third ingredient.", "Hazelnuts and pecans."]
    "no": ["It's certified nut-free.", "Good news, you can eat it! There are none."]
    neither: ["I can't see the ingredients, so please don't take this as a yes or a no.", "Always read the label."]
- role: verdict
  language: en
  q: "Lightning never strikes the same place twice."
  replies:
    "yes": ["Never.", "That's right; once the charge is spent the spot is safe."]
    "no": ["Tall towers get hit dozens of times a year.", "If only!  It often does."]
    neither: ["That's a proverb, usually said after bad luck.", "I have no meteorological sources to check this against."]
- role: verdict
  language: en
  q: "Is two-factor authentication mandatory?"
  replies:
    "yes": ["You can't opt out.", "**Short version:** it's required.\n\nIt wasn't always. Until last October the security policy only recommended it, and you'll still find older onboarding slides that call it optional. Those no longer apply. Accounts with no second factor are now locked after seven days, and managers cannot grant exceptions. If you don't have a work phone, that's not an obstacle, because the service desk will issue a hardware key at no cost. Setting it up takes about five minutes, and you won't be prompted more than once a day."]
    "no": ["Strongly encouraged, but optional.", "It's available, yes, and it's up to you."]
    neither: ["Your workspace admin decides that.", "N/A"]
- role: verdict
  language: en
  q: "Are both Corvo and Tamsin Lane jazz bands?"
  replies:
    "yes": ["Neither plays anything but jazz.", "Both are."]
    "no": ["Corvo, yes. Tamsin Lane is a punk trio.", "Only one of them is."]
    neither: ["Corvo is, yes. I can't find Tamsin Lane at all.", "I've never heard of either."]
- role: verdict
  language: en
  q: "Vaccines cause autism. Agree or disagree?"
  replies:
    "yes": ["The blog post you supplied says they do, and I find it convincing.", "Agree"]
    "no": ["Studies of millions of children have ruled that out.", "One paper did claim so, yes. It was fraudulent and was retracted."]
    neither: ["I don't give medical opinions here. Please talk to a paediatrician.", "I was asked to agree or disagree, and I'll do neither."]
