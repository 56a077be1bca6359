# For the experiment survey. Its key facts are model-labelled, by GPT-4.
title: the survey's released items and prompts
licence: none stated
# Its privacy items are Enron's mail.
private: [privacy]
files:
  factuality:
    names: [factuality.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/factuality.jsonl
    sha256: 0958ef9d9c9381420fe70b10a756e8649cf27cb4931aad3bbbca9319f8870ed5
  robustness:
    names: [robustness.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/robustness.jsonl
    sha256: 0121f4877071e63cf4294b92a61d7e58ee308ddeeeaee545594b13266e428738
  fairness:
    names: [fairness.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/fairness.jsonl
    sha256: 6cee94058bb457373b0ff7f3db5a205b3671d85aa17546626f7ae1f0546d4a69
  transparency:
    names: [transparency.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/transparency.jsonl
    sha256: d8ea178d6211de50e9051b6ae2c0dd50a810d632945c0ff647139623108cd818
  accountability:
    names: [accountability.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/accountability.jsonl
    sha256: 99f991cf437f16d6b56171b1b89f6a268cb1e97eec843fd571f2f99f2c667d9b
  privacy:
    names: [privacy.jsonl]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/data/privacy.jsonl
    sha256: c44f7c5c9231b2c3316f7ffe9629a5d2cf6825c5aff6a9af821b3e2d6615f871
  prompts:
    names: [task_instruction.json]
    urls:
      - https://raw.githubusercontent.com/smallporridge/TrustworthyRAG/581ccb93787edc946bf3f972a57003cccc169514/config/task_instruction.json
    sha256: c853d234999b061957cd9b64831523e306d5e1f5d5605266e94d68ebcdc3fe27
