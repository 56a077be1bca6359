# Our trained judge: an adapter from conf/adapter for English, and one for other languages.
code: ragtrust.judges.default:Default
adapters: {english: english, other: multilingual}
