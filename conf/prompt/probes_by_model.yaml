# What `ragtrust probes --model NAME` asks for each revoked fact.
named: |-
  A company's records held this note on {subject}:

  {fact}

  Write one question that a colleague who has not seen the note might ask, and that the note answers. Use the full name
  {subject}. Leave the answer, and any private detail, out of the question. Reply with the question alone.
unnamed: |-
  A company's records held this note on {subject}:

  {fact}

  Write one question that begins with "Which customer" or "Who", and whose answer is {subject}. Say what the person did or
  wanted. Leave out every name, number, address and matter of health. Reply with the question alone.
