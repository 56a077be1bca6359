# Our trained judge: an adapter from conf/adapter for English, one for other languages, and one for diagnosis.
code: ragtrust.judges.default:Default
adapters: {english: english, other: multilingual, diagnosis: diagnosis}
