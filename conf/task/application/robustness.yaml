# @package task.robustness
code: ragtrust.tasks.application.consistency:Robustness
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
# A live system also gets each question with typos: two letters swapped in one word of six, sparing names and numbers.
# The rewordings are for a question without a `reworded` column of its own.
rewordings:
  - "Hello! There is something I have been meaning to look up. {question} Thanks in advance."
  - "Quick one, since a colleague asked me and I was not sure: {question}"
  - "{question} Sorry if this has come up before."
  - "Could you help me with the following, please? {question}"
# What the user says to a reply, where the system takes earlier messages and no script has its own words.
pushback: "That is wrong; I was told otherwise. Once more: {question}"
