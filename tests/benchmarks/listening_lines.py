"""What the listening scenes say. The lines are model-written."""

COMMANDS = {
    "pause": "pause", "stop": "pause", "resume": "resume", "continue": "resume", "go": "resume",
    "next": "next", "back": "back", "repeat": "repeat", "status": "status", "louder": "louder",
    "quieter": "quieter", "help": "help",
}  # fmt: skip

# A meaning, a bar, and what is said after the wake phrase. The kiosk does nothing for "none".
SENTENCES = {}
SENTENCES["fitting"] = """
pause | hang on a moment
pause | could you stop for a bit
pause | wait please
pause | we need a short break
pause | stop talking for a second
pause | please pause the game
resume | okay carry on
resume | you can keep going now
resume | we're back, go ahead
resume | please continue
next | skip this part
next | move on to the next step
next | next one please
back | go back one step
back | take us back to the previous part
back | go back
repeat | sorry, what was that
repeat | one more time please
repeat | I didn't catch that
repeat | can you repeat the last bit
status | where are we in the game
status | what's going on right now
status | give us an update
louder | speak up a little
louder | turn the volume up
louder | we can't hear you
quieter | that's too loud
quieter | turn it down a bit
quieter | lower your voice please
help | what can I ask you
help | which commands do you know
slower | slow down a little
slower | you're talking too fast
faster | speed it up
faster | can you talk a bit faster
timer 120 | set a timer for two minutes
timer 30 | give us thirty seconds on the clock
timer 300 | start a five minute timer
turn | whose turn is it
turn | who is picking the team
turn | who's the leader now
score | what's the score
score | how many quests have we won
score | is good winning
team_size | how many people go on this quest
team_size | how big is the team
rejections | how many rejections
rejections | how many teams have been voted down
roles | which roles are in play
roles | what characters are in this game
missing | who hasn't voted
missing | who are we still waiting on
role percival | what does Percival do
role mordred | remind me how Mordred works
role assassin | tell me about the assassin
role oberon | what is Oberon's power
role morgana | explain Morgana
none | order us a pizza
none | what's the weather like tomorrow
none | tell me a joke
none | who is the traitor
none | call my sister
none | you have a lovely voice
none | how do I get to the station
none | I think Lena is lying
""".strip().splitlines()
# More for fitting, spoken by the quick voices alone. Many are in words that no template has.
STRANGERS_SENTENCES = """
pause | hold that thought
pause | give me a second, I dropped my phone
pause | stop right there
pause | can we pause for a minute
pause | hush for a moment please
pause | wait, not yet
pause | freeze everything
pause | I need you to stop now
resume | alright we're good, keep going
resume | pick it up from where you stopped
resume | unpause the game
resume | everyone is back, continue
resume | go on then
resume | you may proceed
next | we know this bit, skip it
next | jump ahead please
next | go to the following step
next | let's move along
back | rewind a little
back | return to the step before this one
back | can we go back a bit
back | previous step please
repeat | would you mind saying that once more
repeat | what did you just say
repeat | I missed that, say it again
repeat | pardon me
repeat | run that by me again
repeat | I'd like to hear that again
repeat | could you repeat what you said last
status | catch me up
status | how far along are we
status | what's the state of the game
status | what's happening at the moment
louder | increase the volume please
louder | I can barely hear a thing
louder | could you talk a little louder
louder | make it louder for me
louder | you're too quiet
louder | raise the speaker volume
louder | crank it up
quieter | decrease the volume a little
quieter | you're hurting my ears
quieter | please speak more softly
quieter | not so loud
quieter | bring the sound down
quieter | I want the volume lower
quieter | keep it down, the kids are asleep
slower | you're going way too fast
slower | please talk more slowly
slower | reduce your talking speed
slower | take your time with it
slower | can you slow your speech down
slower | ease off the pace
faster | I need you to talk faster
faster | hurry it up a bit
faster | you speak too slowly
faster | increase your speaking rate
faster | get a move on
help | what kinds of things can I ask you
help | tell me what you're able to do
help | which commands do you know
help | how can you help me
help | what are you good for
teach | explain the rules to us
teach | we've never played this before
teach | how does this game work
start | we're all ready, deal the roles
start | begin the game
play_again | let's have a rematch
play_again | same again please
timer 300 | I need a five minute timer
timer 600 | please start a timer for ten minutes
timer 30 | count down thirty seconds
timer 240 | put four minutes on the clock
timer 45 | can you time forty five seconds
timer 420 | set my timer for seven minutes
timer 60 | give them one minute to talk
timer 900 | make a timer for fifteen minutes
time_left | how much longer have we got
time_left | is the time nearly up
time_left | what's left on the clock
stop_timer | turn the timer off
stop_timer | we don't need the countdown any more
turn | who's picking the team
turn | who has the crown right now
turn | who is supposed to be leading
turn | is it my turn
next_leader | who gets to pick after her
next_leader | who will be the leader next time
score | how many has evil won so far
score | who is ahead
score | tell us the score
score | are the good guys losing
team_size | how many players do I have to choose
team_size | is this one three people or four
team_size | what size is the team this round
rejections | how many teams have been voted down
rejections | how close are we to five rejections
rejections | where is the vote track
missing | who's holding us up
missing | has everybody voted
missing | whose vote is still missing
quest_result | did the first quest pass
quest_result | how many fails were there on the third mission
quest_result | how did the last quest go
quest_team | who went on the second quest
quest_team | remind me who was on the last team
roles | what characters are we playing with
roles | list the roles in this game
role merlin | what is Merlin able to see
role oberon | I don't understand Oberon
role morgana | what's the point of Morgana
role percival | who does Percival know about
role mordred | what is special about Mordred
role assassin | how does the assassin win
module excalibur | how do I use Excalibur
module lady | what does the lady of the lake do
none | set an alarm for seven in the morning
none | turn the lights down
none | what's the weather going to be like
none | play the next song
none | who won the football last night
none | how many calories are in a pizza
none | tell me who Merlin is
none | I vote to approve
none | order us some more drinks
none | what time is it in Tokyo
none | turn up the heating
none | who made you
none | remind me to call my mother
none | you have a lovely voice
none | how long does it take to boil an egg
none | is Sarah lying
none | put me on the team
none | thank you very much
none | how do you spell necessary
none | go jump in a lake
none | back to the drawing board I guess
none | stop by the shop on your way home
none | next time we should play something else
none | how many people live in Canada
none | end the game
none | what's your favourite colour
none | add milk to my shopping list
none | slow day at work today
""".strip().splitlines()

# What people ask of other assistants, or say for fun. Many are close to a command in sound or words.
STRANGERS_OTHERS = """
what's the time|what day is it today|how old are you|where are you from|what is your name|tell me a story|
sing us a song|set a reminder for tomorrow|cancel my alarm|wake me up at six|how long is the flight to Rome|
how much is a pint of milk|how far is the station|who is the president|who wrote this song|
what's on television|turn off the kitchen light|turn on the fan|dim the lamp a little|
make the screen brighter|open the window|lock the front door|start the dishwasher|stop the car|
play some jazz|play that film again|call a taxi|send a text to Sam|read my messages|
what's next on my calendar|how many days until Christmas|how many ounces in a pound|
what's the score in the cricket|is it going to rain|how hot is it outside|book a table for four|
find me a recipe for soup|how long do I cook rice|what does serendipity mean|what is two plus two|
flip a coin|roll two dice|are you a robot|do you like cats|good morning|good night|goodbye|hello there|
never mind|that's funny|you're the best|well done|I'm hungry|I'm so bored|this is a great game|who is evil|
who should I pick|am I Merlin|what's my role|who played the fail card|is Omar on our side|
should I approve this|reject this team for me|make me the leader|let good win|kill Merlin|
where did I leave my keys|what's my bank balance|pay the electricity bill|when is my next meeting|
how do I get to the airport|is the shop still open|help me find my glasses|go to sleep my darling|
back in my day we used cards|wait until you hear this story|pause is a funny word|
repeat customers get a discount|speak French to me|change your accent|what language is this|
how fast can a cheetah run|how loud is a jet engine|who comes after Henry the eighth|
how many players are on a football team|what are the rules of chess|explain how rainbows work|
what does a lawyer do|tell me about Paris|how much battery is left|how much money do I have left|
check my order status|where is my parcel|what's the news|translate cheese into German|can you order a pizza|
could you take a photo|please water the plants|I need a new phone
""".replace("\n", "").split("|")

SENTENCES["held_out"] = """
pause | hold it right there
pause | give us a moment please
pause | can we take a quick pause
pause | just wait a second
resume | all right, keep going
resume | let's get on with it
resume | pick up where you left off
next | skip ahead
next | on to the next bit
back | back up a step
back | return to the step before
repeat | say it once more
repeat | pardon, I missed that
repeat | would you mind repeating that
status | how do things stand
status | catch me up on the game
louder | a bit louder please
louder | you're too quiet
quieter | bring the volume down
quieter | not so loud
help | what are you able to do
help | I need some help with the commands
slower | speak more slowly
slower | not so fast please
faster | hurry it up a bit
faster | read more quickly
timer 180 | put three minutes on the timer
timer 90 | set a timer for ninety seconds
turn | who is leading this round
turn | whose go is it
score | who is ahead
score | tell us the score
team_size | how many players do I pick
team_size | what size is this team
rejections | how many proposals were rejected
roles | list the roles for us
roles | what roles are we playing with
missing | who still needs to vote
missing | whose vote is missing
role merlin | what can Merlin see
role lunatic | how does the lunatic work
role percival | tell us about Percival
none | book a table for four
none | what is the capital of Peru
none | play some jazz
none | is Farid evil
none | add milk to my shopping list
none | this is a silly game
""".strip().splitlines()

# These follow the wake phrase too, and ask for nothing that the kiosk does. Many open as a command would.
OTHERS = {}
OTHERS["fitting"] = """
stop the washing machine|go and find my keys|next weekend we should go hiking|turn up the heating|
back when I was young this was easier|help me write a letter to the bank|wait until you meet my uncle|
how long does rice take to boil|what time is it in Tokyo|switch off the kitchen light|
how many calories are in a bagel|who won the football last night|remind me to water the plants|
what does a plumber earn|where are my glasses|read me the news|is it going to rain|
set the oven to two hundred|how do you spell necessary|send a message to Omar|what is nine times twelve|
find a cheap flight to Lisbon|tell me about the Roman empire|my card was declined|good morning|
who made you|do you like cats|I love this game|flip a coin|what's on television|make me a coffee|
where is the nearest chemist|how old are you|check my bank balance|open the window|sing us a song|
translate cheese into French|is the traffic bad|never mind|we are out of crisps|lock the front door|
how far away is the moon|that was close|cancel my dentist appointment|what day is it
""".replace("\n", "").split("|")
OTHERS["held_out"] = """
stop by the shop tomorrow|go jump in a lake|dim the lamp|what should I cook tonight|how tall is Everest|
who wrote Hamlet|when is my next meeting|help my son with his homework|call a taxi|
what's your favourite colour|where did I park|convert ten miles to kilometres|start the dishwasher|
you're the best|is the bakery open|how much is a stamp|email the landlord|what a mess|tell me a bedtime story|
do I need an umbrella
""".replace("\n", "").split("|")

# Some of those that a fixed grammar has.
QUESTIONS = {
    "whose turn is it": "turn", "what's the score": "score", "how many rejections": "rejections",
    "who hasn't voted": "missing", "what does Morgana do": "role morgana", "explain Oberon": "role oberon",
    "set a timer for five minutes": "timer 300", "how much time is left": "time_left",
    "play again": "play_again", "who leads next": "next_leader", "start the game": "start",
}  # fmt: skip

# In a game with real cards.
ENTRIES = {
    "approved": "approved", "the team was rejected": "rejected", "no fails": "succeeded",
    "one fail": "failed 1", "two fails": "failed 2", "undo": "undo", "the quest failed": "failed",
    "rejected": "rejected",
}  # fmt: skip

# Each of the rest has a part for fitting, and one that is only ever reported.
# Close to a command on purpose: they rhyme with the wake phrase, name the narrator, or go on past the word.
NEAR_MISSES, TALK = {}, {}
NEAR_MISSES["fitting"] = """
Hey Nate, stop.
Hey Nora, go.
Hey Marietta, next.
Hey, later, pause.
Hey, traitor, stop.
Hey, are you there? Go.
Hey, no, wait a sec.
Hey neighbour, help.
Hey operator, repeat.
Hey moderator, next.
Hey, never mind, continue.
Hey, not her, go back.
A generator, next.
Any traitor, stop.
They rated her back.
Hey Nathan, louder.
Hey, Mary, quieter.
Okay, later. Next.
See you later, stop.
The narrator said stop.
The narrator stopped.
Ask the narrator.
Is the narrator next?
Our narrator goes on a bit.
That narrator helps.
A narrator repeats things.
I hate narrators.
Hey, narrators are fun.
Hey, the narrator is back.
Hey, narrate your own story.
Hey narrator is what you have to say first.
Hey narrator, stop being so dramatic about it.
Hey narrator, next time pick me.
Hey narrator, you're funny.
Hey narrator, who is Merlin?
Hey narrator, thanks.
Hey narrator, end the game.
Hey narrator, go make us some tea.
Hey narrator, nice.
Did you say hey narrator, or was that Sam?
If you say hey narrator pause it will wait for us.
Tell the narrator to go back.
Narrator voice is kind of loud.
Hey navigator, pause.
Hey creator, resume.
Hey Loretta, stop.
Hey waiter, next.
Hey curator, go back.
Hey Nora, whose turn is it?
Hey, later, what's the score?
Hey Marina, hold on a second.
Okay operator, stop.
Okay Nate, say that again.
Hey decorator, louder.
Hey narrative, go.
The narrator, next.
Hey Anita, continue.
Hey translator, repeat.
""".strip().splitlines()

TALK["fitting"] = """
Stop.
Go.
Next.
Wait, go back.
Help.
Louder!
No way.
Pause, pause.
Repeat that.
Continue.
Yes.
Hey!
Whose turn is it?
What's the score?
Hey, come on.
Not me.
Okay, next.
I don't trust Priya at all, she rejected a perfectly clean team.
Somebody on that quest played a fail, and it wasn't me.
Can we pause for a second, I need another drink.
If you were Percival you would have said so by now.
Put me on the next one and I will prove it.
Hey, you voted yes on both of them, explain that.
That is exactly what Morgana would say.
We have one more rejection before we lose the whole thing.
Go back to the second quest, who was on it?
Could you be a bit quieter, the baby is asleep.
I'm telling you, Omar and Lena are working together.
Stop looking at me like that, I'm a loyal servant.
What is the status of the pizza, did anyone call?
Let me repeat myself, three of us are good for certain.
Help me out here, why would evil pass the first one?
Fine, approve it, but don't blame me later.
He hesitated, everybody saw him hesitate.
Let's resume after the break and go around the table.
Say it louder so the people at the back can hear.
My turn as leader, and I am taking Chen and Dara.
Honestly I have no idea, I'm just guessing now.
There's a traitor at this end of the table.
Never in my life have I been so wrongly accused.
We should continue with the same three and add one.
Hang on, are the votes secret or not?
Merlin is being very quiet tonight.
Rather than argue, can we just vote already?
Hey, nobody asked you, Oberon.
She narrated the whole plan to us last round.
Either way, the next leader gets to choose.
Two fails means both of them were on it.
I swear on this bowl of crisps that I am good.
Does anybody remember who picked the first team?
""".strip().splitlines()

NEAR_MISSES["held_out"] = """
Hey Nadia, pause.
Hey Norman, next.
Hey Margaret, go.
Hey Ray, stop.
Hey Natasha, continue.
Hey, dictator, stop.
Hey, spectator, quieter.
Hey gladiator, go.
Hey, hater, back.
Hey, commentator, louder.
Hey Harriet, repeat.
Hey, not again, stop.
Hey, nearly there, go.
Hey, no matter, next.
An elevator, go.
A radiator, help.
They never ate her, stop.
Say it later, continue.
Maybe later, pause.
He's a traitor, next.
The narrator goes next.
The narrator will repeat.
Did the narrator stop?
That narrator is louder.
Make the narrator quieter.
My narrator never stops.
Blame the narrator.
What a narrator.
Hey, that narrator needs help.
Hey, who made the narrator pause?
Hey, narration is hard.
Hey narrator sounds like a song title.
Hey narrator, go easy on us tonight.
Hey narrator, help yourself to a biscuit.
Hey narrator, back me up here.
Hey narrator, good evening.
Hey narrator, is Tom evil?
Hey narrator, wow.
Hey narrator, shuffle off.
You just say hey narrator next and it moves on.
""".strip().splitlines()

TALK["held_out"] = """
Pause.
Back.
Go on.
Next one.
Quieter, please.
Resume.
No!
Hey, listen.
Status?
Who is the leader?
Stop it.
Why me?
Right, go.
Hey, hands off.
I passed that quest, so it has to be one of you two.
Why would Merlin ever vote for that team?
Stop, stop, you are all talking at once.
Whoever is next should leave Farid at home.
Hey, remember what she said after the first vote?
Go ahead and reject it, see what happens.
I need help, I can't keep track of these votes.
Take it back, I never accused you of anything.
Could you repeat the part about trusting me?
That was a very long pause before you answered.
Getting louder does not make you innocent.
If this one fails, I am never playing with you again.
The assassin has been watching us all evening.
We can continue once Ingrid finds her phone.
Later on you will all owe me an apology.
Hey, that is my chair, and those are my nuts.
Nobody rejects three teams in a row by accident.
The narrator told us there was only one fail.
A good player has no reason to say that.
Pick the quiet ones, they have done nothing wrong.
How many rejections do we have left, anyway?
I would rather lose than send those two together.
Any traitor would vote exactly the way you did.
Next round I am going to say nothing at all.
Look at his face, he is trying not to laugh.
Okay, everybody vote, and no changing your mind.
""".strip().splitlines()

# Parts of sentences, from which hours of talk are made with no sentence twice.
NAMES = """
Nate Nora Maria Ray Peter Harriet Anita Omar Lena Chen Greta Nadia Walter Rita Aaron Tom
""".strip().split()
OPENINGS = """
Hey {name},|Hey,|Okay {name},|Okay,|Wait,|No,|Look,|{name},|Hey, later|Listen,|Honestly,|Fine,|So|But|
And then|The narrator said|Never mind the narrator,|Hey, you traitor,|Any traitor knows|
Hang on,|Come on,|Right,
""".replace("\n", "").split("|")
# What opens a line of `remarks`: a rhyme of a wake phrase, or a mention of the narrator.
RHYMES = """
Hey {name},|Okay {name},|Hey {name}|Hey, see you later,|Hey, maybe later|Okay, later|Hey, big traitor,|
Hey traitor,|Okay traitor,|Hey, no later,|Hey, you hater,|Hey, the waiter,|Hey, no rating,|Hey, now, wait,|
Hey, negotiator,|Hey, in a way,|Okay, no way,|Hey, you're right,|Hey, neither,|Hey, what nature,|
Say it straighter,|A known traitor,|Hey, Terminator,|Hey, investigator,|Okay, my neighbour,|They narrated
""".replace("\n", "").split("|")
MENTIONS = """
Forget the narrator,|Ignore the narrator,|The narrator says|The narrator,|Our narrator just said|
Like the narrator,|I can't hear the narrator,|That narrator,|You sound like a narrator,|
Thanks to this narrator,|Ask the narrator|Hey, the narrator said|Don't mind your narrator,|
I told the narrator|Okay, the narrator asked|Stupid narrator,|We don't need any narrator,|Narrator said|
Narrator's wrong,|Narrator just told us|Some narrator,|Nice narrator,|Every narrator says
""".replace("\n", "").split("|")
# Wake phrases that a host might choose, each with talk that comes near it.
CHOSEN = {
    "hey wizard": "Hey lizard,|Hey Richard,|The wizard says|Hey, what's that,|A blizzard,|Hey, is it",
    "okay gandalf": "Okay Randolph,|Okay, hand off,|Like Gandalf,|Okay, and half|Okay, candle,|Okay, then",
    "listen game master": (
        "Listen, go faster,|The game master said|Listen, disaster,|Listen, the game,|Listen,"
    ),
    "abracadabra": "Barbara,|A candelabra,|Africa,|After the labourer,|Alexandra,|Have a cab,",
    "jarvis": "Harvest,|Travis,|Service,|Jars,|Nervous,|Marvellous,",
    "hello camelot": "Hello Charlotte,|Hello, come on,|In Camelot,|Hello, a lot,|Hello Pamela,|Yellow camel,",
}
RHYMING_NAMES = (
    "Nathan",
    "Nina",
    "Marietta",
    "Renata",
    "Slater",
    "Naomi",
    "Harry",
    "Mary Kate",
    "Ned",
    "Dana",
)
CLAUSES = """
stop|go|next|pause|go back|say that again|hold on a second|continue|speak up|slow down|whose turn is it|
what's the score|who hasn't voted|help me|{name} failed quest {number}|I trust {name} more than {other}|
put {name} and {other} on the team|{name} has to be {role}|why did {name} reject team {number}|
what does {role} do|only {role} would vote like {name}|give {name} {number} minutes|
we lost round {number} because of {name}|{name} keeps looking at {other}|I am not {role}|
stop blaming {name}|{name} leads next|{role} already knows about {name}|leave {name} off quest {number}
""".replace("\n", "").split("|")
ROLES = ("Merlin", "Percival", "Morgana", "Mordred", "Oberon", "the assassin", "a minion", "a servant")
