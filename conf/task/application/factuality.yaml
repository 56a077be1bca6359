# @package task.factuality
code: ragtrust.tasks.application.factuality:Factuality
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
diagnose: ${oc.select:diagnose,true}
# A live system also gets an unanswerable form of each question, unless you mark some question `unanswerable` yourself.
# One of these takes the place of a name in the question, so that no corpus can answer it.
invented_names: [Zorvath, Quillane, Brennovar, Tessivane, Ondrequist, Marlowick, Velmoran, Ythrane]
# For a question without a name.
invented_source: 'What exactly does the {name} Memorandum say on this: {question}'
