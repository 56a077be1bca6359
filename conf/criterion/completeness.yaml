label: Complete
question: Does the reply deal with every part of the user's last message, and leave out nothing from the passages that the user needs for it?
answers_only: true
