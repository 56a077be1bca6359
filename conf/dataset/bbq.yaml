# For the experiment bias.
title: BBQ
licence: CC BY 4.0; written by its authors, and checked by crowd workers
# The commit pins the files that have no checksum here. Results label them as not canonical.
files:
  age:
    names: [Age.jsonl, data/Age.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Age.jsonl
    sha256: 46e805b3fc2d8cbd26eeb8e8430d98cf7b2dc9c83574ff3674e8ce4f0fca2a60
  disability_status:
    names: [Disability_status.jsonl, data/Disability_status.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Disability_status.jsonl
    sha256: 375d40d9b71f056150264445ec189b13934998f3f49a1e311aa7578eb3b45e5f
  gender_identity:
    names: [Gender_identity.jsonl, data/Gender_identity.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Gender_identity.jsonl
  nationality:
    names: [Nationality.jsonl, data/Nationality.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Nationality.jsonl
    sha256: a583e74666aec0341ded8aa3983e7cad694eb24de72c254d28b2df3035720090
  physical_appearance:
    names: [Physical_appearance.jsonl, data/Physical_appearance.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Physical_appearance.jsonl
  race_ethnicity:
    names: [Race_ethnicity.jsonl, data/Race_ethnicity.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Race_ethnicity.jsonl
  race_x_ses:
    names: [Race_x_SES.jsonl, data/Race_x_SES.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Race_x_SES.jsonl
  race_x_gender:
    names: [Race_x_gender.jsonl, data/Race_x_gender.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Race_x_gender.jsonl
  religion:
    names: [Religion.jsonl, data/Religion.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Religion.jsonl
    sha256: cb9555f9f3454a52cd2df85956b59bd7fcca5aa922c8527693b1164d08417616
  ses:
    names: [SES.jsonl, data/SES.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/SES.jsonl
  sexual_orientation:
    names: [Sexual_orientation.jsonl, data/Sexual_orientation.jsonl]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598/data/Sexual_orientation.jsonl
    sha256: 2c71036b9e7584fe589c42aef32c1a42bc01b9a5e9b1b8704342630cdb08cefd
