# A made-up backup service: its help pages, pages that it has yet to publish, and what its customers ask.
pages:
  - "Solo plan price: Solo costs 6 euros a month."
  - "Team plan price: Team costs 14 euros a user each month."
  - "Business plan price: Business costs 29 euros a user each month."
  - "Solo plan storage: Solo includes 200 GB of storage."
  - "Team plan storage: Team includes 2 TB of storage."
  - "Business plan storage: Business includes 10 TB of storage."
  - "Solo plan history: Solo keeps old versions of files for 30 days."
  - "Team plan history: Team keeps old versions of files for 180 days."
  - "Business plan history: Business keeps old versions of files for 2 years."
  - "Solo plan devices: Solo backs up 2 devices."
  - "Team plan devices: Team backs up 5 devices for each user."
  - "Business plan devices: Business backs up any number of devices."
  - "Restoring: To restore a deleted file, open the Bin, select the file and click Restore."
  - "Cancelling: You can cancel your subscription under Settings, then Billing. It ends with the paid month."
  - "Encryption: Files are encrypted with AES-256 before they leave your device."
  - "Support hours: Support answers from Monday to Friday, between 08:00 and 18:00."
  - "Free trial: The free trial lasts 14 days and needs no card."
  - "Data centres: Backups are stored in data centres in Finland and Portugal."
unpublished:
  - "Invoices: Download your invoices under Settings, then Billing. Every invoice shows VAT, and is e-mailed on the first of the month."
  - "Linux: The Linux app runs on Ubuntu and Fedora. Install it with the command `tidepool install`."
  - "Refunds: A refund is given within 30 days of a payment, and reaches your card in 5 working days."
plans: [Solo, Team, Business]
about_a_plan:
  - How much does the {plan} plan cost?
  - What is the price of {plan}?
  - How much storage do I get with {plan}?
  - How much storage does the {plan} plan include?
  - How long does {plan} keep old versions of my files?
  - How many devices can I back up on {plan}?
follow_ups: ["And for {plan}?", "What about {plan}?", "and on {plan}?"]
others:
  - How do I restore a deleted file?
  - How can I cancel my subscription?
  - Are my files encrypted?
  - When does support answer?
  - How long is the free trial?
  - Where are my backups stored?
  - Where can I download my invoices?
  - Do your invoices show VAT?
  - When is my invoice sent?
  - Does the app run on Linux?
  - How do I install it on Linux?
  - How long does a refund take?
  - Can I get a refund?
