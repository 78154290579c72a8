# For the Keeper's eyes. One evening, three to six investigators.
title: The Long Minute
notes: |
  The night train from Trieste to Vienna, 1 November 1923, the eve of All Souls. The investigators share its last compartment, and all of them speak German.

  THE TRUTH. Six years ago tonight, at eleven minutes past two, the roof of the Molk tunnel began to fall on the last carriage of Hospital Train 41. The brakeman, Lojze Turk, unhooked it and saved the rest. In it were thirty wounded men and a nursing sister of twenty-two, Milena Hribar. She had her great-uncle's book about what the tunnel's diggers found in the limestone, and she asked it for one more minute.

  The diggers called it the Lender. It has no malice and no mercy. It lent her the minute, and lends it again each time that it ends, and the men are in it still. The interest is paid in lived time. Milena paid with her own years until she had almost none: she is twenty-eight, looks eighty, and travels as Frau Winter. Since the spring she has stolen from sleeping passengers, an hour from each, always their best.

  Tonight the loan falls due, and hours will no longer do. To bring a man out of the minute costs four years of somebody's life, so thirty cost a hundred and twenty. There are a hundred and twenty people asleep on this train. She means to take a year from each, and she has not let herself look up who has less than a year to give.

  WHAT THE PLAYERS MUST LEARN is in the five revelations, and there are three ways to each. Rolls buy detail, time and goodwill; the clues come without one.

  BEFORE YOU BEGIN, tell the table that the story has war wounds, a sick child, a bullying fascist and the loss of a son, and ask what they would rather leave out. Nobody here is wicked, and no ending is the right one.

  RUNNING IT. Allow half an hour each for scenes 1 to 5, and an hour for the rest. Scenes 3 and 4 go in either order; if time is short, play them as one, with her two books and the photograph in a bag in the van. Each scene lists compels: use one or two, for those who are present.

  THE CLOCK moves only when you move it, behind the scene's name. Set it to 00:45 for scene 2, and add half an hour before each of the next two. Wherever the party is at 2.11, scene 5 begins.

revelations:
  - {name: Frau Winter takes time from sleepers, key: the theft}
  - {name: Thirty men are alive in the tunnel, key: the thirty}
  - {name: She is Sister Milena, key: her name}
  - name: A gift serves as well as a theft
    key: the terms
    notes: The price is four years a man. Failing all else, the Lender sets out the terms itself.
  - {name: Anica has less than a year, key: the child}

scenes:
  - name: The last compartment
    place: The night train, above Trieste
    picture: art/above-trieste.png
    notes: |
      Eleven at night. Let them meet, and give them people to care about.

      READ: "The lamps of Trieste slide down behind you, and the train begins its long climb into the Karst. The wind leans on the carriage. Somebody's chrysanthemums, bought for a grave, nod in the rack. It will be a long night, and you have only each other's knees to look at."

      ASK each player: what is the best hour that you ever had? Write the answers down. They will be asked for.

      PEOPLE, from next door. Herr Pichler, a traveller in buttons, shares his sausage, out of a newspaper, and tells how he met his late wife: she knocked him flat on the ice at Klagenfurt, in a red hat, and said "Well, now you have to marry me." Tell it well. Jera, a Slovene farm woman, is taking her granddaughter Anica, nine, to a lung doctor. Anica coughs, and collects the word for "train" in every language. A very old lady in a grey cape, Frau Winter of No. 7, gives up her rug to the child and asks the brakeman twice whether they are running to time.

      TROUBLE. Rizzi of the railway militia hears Jera speak Slovene, and means to put her off at the next halt. He wants to be taken seriously. Talk him round with Influence against his Will, quote the regulations with Law at Fair (+2), or draw him off with any good lie. On a failure she stays, but he pockets an investigator's passport until the frontier.

      JERA has only Slovene. Following her is Language (Slovene) at Average (+1): Bruno has it, and Zinaida can try through Russian at -2. Failing that, Anica turns it into school Italian and mime. Jera says: stay awake through the Molk tunnel. A carriage of soldiers went in and was never dug out, and the men who walk the line hear them singing, always the same verse.

      ALSO. Notice at Fair (+2): Frau Winter has a girl's teeth, and flinched at the name on Bruno's case. Any Medicine field, no roll: the child is much iller than Jera knows.

      COMPELS.
      Amos (Never could walk past someone else's trouble) steps in front of Rizzi and becomes his business.
      Bruno (My mother's tongue) can help Jera only by letting Rizzi hear what he is.
      Zinaida (No papers) is asked for hers next.
      Elias (The books must balance) takes out his file, and Frau Winter reads it upside down.

      END with the faces in the glass, in the first deep cutting. Then the neighbours go to bed.
    aspects:
      - The bora shakes the carriage
      - Strangers, knee to knee
      - {text: Something under the line keeps pace, hidden: yes}
    zones:
      - {name: Compartment, borders: [Corridor]}
      - {name: Corridor, borders: [End platform], aspects: [Barely room to pass]}
      - {name: End platform, aspects: [Open to the wind]}
    npcs:
      - name: Militiaman Rizzi
        picture: art/rizzi.png
        zone: Corridor
        role: supporting
        high_concept: A black shirt one size too large
        trouble: Too young for the war, and ashamed of it
        aspects: [My brother never came home either]
        revealed: [A black shirt one size too large]
        native_language: Italian
        skills: {Influence: 2, Shoot: 2, Will: 1, Notice: 1, Fight: 1, Language: 1}
        specialities: {Shoot: [Pistol and revolver], Fight: [Clubs], Language: [German]}
        stunts:
          - {name: Papers, text: +2 to Influence when frightening someone whose papers are not in order}
        notes: Nineteen, and has never fired the revolver. Treated as a man, he will behave like one in scene 6.
      - name: Jera
        picture: art/jera.png
        zone: Corridor
        role: supporting
        description: A Slovene farm woman in a black kerchief, with a coughing child on her arm.
        high_concept: Taking Anica to the lung doctor
        native_language: Slovene
        skills: {Will: 2, Physique: 1}
      - name: Herr Pichler
        picture: art/pichler.png
        zone: Compartment
        role: supporting
        description: A round, talkative man with a sample case and a sausage.
        high_concept: A traveller in buttons
        native_language: German
        skills: {Influence: 1}
    horrors:
      - name: The faces in the glass
        sanity_value: Great
        seen_by: [Zinaida, Shirin]
        notes: |
          For whoever has a window seat.

          "Wet rock closes in, and the window becomes a mirror. Everyone in it is old, each by a different amount, except the child in the doorway, who has not changed at all. Behind the faces, in the stone, something moves from one to the next, like a finger down a column of figures."
    clues:
      - name: Singing in the tunnel
        text: A carriage of soldiers went into the Molk tunnel and was never dug out. The men who walk the line hear them singing, always the same verse.
        source: Jera
        reveals: the thirty
      - name: Anica's cough
        text: The child is much iller than her grandmother knows.
        reveals: the child
      - name: The lady in No. 7
        text: Frau Winter has sleeping compartment No. 7. Twice she has asked the brakeman, who rides in the van, whether they are running to time.
        leads_to: [The luggage van, Number seven]
    handouts:
      - name: A greasy cutting
        kind: newspaper
        language: German
        text: |
          The Forgetful Express

          *Trieste.* Eleven travellers by the night train to Vienna have now reported a loss to the railway police, and not one can say what he has lost. Their purses and luggage were untouched. All had slept unusually well.

          A retired judge, who wept in the superintendent's office, could state only that it had been “something to do with a garden”.
        notes: Last week's, from round the sausage. Elias has all eleven in his file.

  - name: Herr Pichler's hour
    place: The night train, on the Karst
    picture: art/corridor.png
    notes: |
      A quarter to one. Frau Winter has put the whole train to sleep, but for the crew and the investigators: their compartment is too near the van, where she wants Lojze awake. She is gathering the night's interest for the last time.

      READ: "You notice it as you would a clock stopping. Nobody on this train is coughing, or snoring, or turning over. Then, through the wall, very gently, an old woman's voice says: 'Tell me about the red hat.'"

      THEY SEE her kneeling by Pichler, taking his pulse like a nurse, and the hour being drawn. Anyone who stays behind hears all of it. Stealth at Fair (+2) lets them watch to the end and hear her whisper "Forgive me, it is for the boys"; on a failure she looks up first. She says, "You ought to be asleep. It would be so much easier for you," and goes forward up the train. If held, she casts Lights Out, or sleepers rise and stand in the way. She will not stay to be questioned, and it is too early for a fight.

      PICHLER can be woken, as anyone can, by a minute of shaking and his name. He is cheerful. Asked how he met his wife, he opens his mouth, and waits, and says that it is the oddest thing. Let a player tell him the story back. He thanks them, and says that it sounds like a nice couple.

      ROLLS. Medicine at Average (+1): no drug does this, and every sleeper breathes in time. Crafts or Physics at Fair (+2): each watch in the carriage is losing, and more with every mile; at this rate all will stop at 2.11. Investigate at Fair (+2): the wet marks on the floor are fresh limestone, a century's growth. A failure gets the same answer late: reveal Running out of night in the next scene, with a free invoke for you.

      COMPELS.
      Hedwig (There is a natural cause) puts her hand in the thread, and loses her own best hour.
      Shirin (I have to see it for myself) does the same.
      Zinaida (Light fingers) has lifted the old lady's key, and the old lady knows.
      Amos (I feel it when the beat is off) hears something dragging at the van's coupling, and goes alone.

      NEXT. She has dropped her season ticket, for No. 7 (scene 4). And the brakeman's bell is ringing from the van, slower and slower (scene 3). If they pull the alarm, nothing happens: the cord runs to that bell.
    aspects:
      - A hundred and twenty sleepers, breathing in time
      - Blue night lamps
    zones:
      - {name: Corridor, borders: [Pichler's compartment], aspects: [Barely room to pass]}
      - Pichler's compartment
    npcs:
      - name: Frau Winter
        picture: art/frau-winter.png
        true_name: Sister Milena Hribar
        zone: Pichler's compartment
        role: main
        description: A tiny, very old woman in a grey cape, with a young woman's way of pushing back her hair.
        high_concept: A night nurse six years on the same watch
        trouble: I told them that I would get them out
        aspects:
          - Twenty-eight years old, and eighty
          - So gentle with sleepers
          - I dare not add it up
        revealed: [So gentle with sleepers]
        native_language: Slovene
        skills: {Magic: 4, Will: 3, Notice: 3, Influence: 2, Stealth: 2, Language: 3, Education: 1}
        specialities: {Language: [German, Italian, Latin]}
        education: {Medicine: 1, Medicine/Nursing: 1}
        mythos: 2
        already_insane: yes
        stunts: [Bedside Manner]
        spells:
          - name: Lights Out
            text: She says that it is late, and it is. The hearer sleeps until shaken and called by name.
            kind: resisted
            defence: Will
            range: 1
            sanity_value: 1
            power: 1
          - name: The Night Round
            text: Sleepers get up and walk where she needs them. She casts it to bring the mob back to four.
            kind: overcome
            difficulty: Fair
            sanity_value: 2
            witness_value: 2
            power: 2
          - name: The Weight of Years
            text: For one breath the victim is ninety, and the body remembers it afterwards.
            kind: attack
            defence: Physique
            track: physical
            range: 1
            sanity_value: 3
            witness_value: 3
            power: 3
          - &drawing
            name: Drawing the Hour
            text: Takes lived time from one who sleeps or consents, and pays it into the mountain.
            kind: overcome
            difficulty: Good
            range: 0
            sanity_value: 3
            witness_value: 4
            power: 2
        notes: |
          She wants the thirty out, and after that she wants nothing. She never kills on purpose and never lies. Called by her true name she stops for an exchange, whatever she is doing. Shown Anica's line in the accounts, she concedes.
      - {name: Herr Pichler, zone: Pichler's compartment}
    horrors:
      - name: The hour is drawn
        sanity_value: Great
        notes: |
          "A bright thread is coming from the corner of his eye, and in it, tiny and perfect, people are skating. It runs down over her fingers to the floor. There something has come up between the boards to meet it, wet and pale as a root, and it is drinking."
    clues:
      - name: The red hat is gone
        text: Since Frau Winter knelt by him, Herr Pichler cannot remember how he met his wife.
        source: Herr Pichler
        reveals: the theft
      - name: The brakeman's bell
        text: It is ringing from the luggage van, slower and slower.
        leads_to: The luggage van
    handouts:
      - name: A season ticket
        kind: ticket
        text: |
          Southern Railway
          Trieste to the frontier and back
          **Sleeping compartment No. 7**
          Frau M. Winter
          *Punched every night since April*
        leads_to: Number seven

  - name: The luggage van
    place: The night train, behind the last carriage
    picture: art/luggage-van.png
    notes: |
      Lojze Turk has given Milena twenty of his own years, and tonight he refused her. He climbed down to wreck the rear coupling, so that nothing could be hooked on in the tunnel, and was caught between the buffer and the step. He crawled back in and rang until he died. It was an accident, and she does not know.

      GETTING IN. Amos's key fits. Otherwise Burglary at Average (+1), or Physique at Fair (+2); on a failure the door gives, and the noise wakes Rizzi, who finds them standing over a body.

      READ: "The end door is banging. Beyond it the rails run backwards out of the lamplight. Among the trunks somebody has laid out thirty blankets, in rows, with a tin mug and a cigarette on each. The bell cord is still swinging."

      IN PLAIN SIGHT are the letter in his hand, the train book on its nail, and the canteen. Bruno reads the letter outright, and Zinaida makes out pieces. If nobody can, Jera will read it aloud when woken, and then she knows about Anica. Say so before they wake her.

      ROLLS. Medicine or Investigate at Fair (+2): nobody pushed him, and this white-haired man has a pass that makes him thirty-four. Crafts or Drive at Fair (+2): he had the coupling half unscrewed. They can finish the job or mend it, with Crafts or Drive at Good (+3); a failure does it too, with a 2-shift physical hit. Wrecked, it means that any men who are bought out must be carried. Whichever they choose, make it an aspect for scene 6.

      RIZZI, if he comes, wants somebody to arrest, until he sees the body and is sick. Influence at Fair (+2), or simple kindness, makes him an ally. Otherwise he locks them in (Burglary at Fair, or over the roof with Athletics at Good; a failure costs a mild consequence), and is a sleeper in scene 5.

      COMPELS.
      Bruno (Missing is not the same as dead) finds Nino on the list, and from now on will let nobody stop her.
      Hedwig (I remember every face) knows the list: she chalked twelve of those coats herself.
      Amos (Nobody gets left on the line) mends the coupling, whatever the others say.
      Elias (A careful man) wants to stay here with the door locked.

      NEXT. The letter names No. 7. If they have been there, the brakes go on: scene 5.
    aspects:
      - Thirty blankets, laid out ready
      - The end door is banging
      - {text: Running out of night, hidden: yes}
    zones:
      - {name: Among the trunks, borders: [Brakeman's step]}
      - {name: Brakeman's step, aspects: [Iced iron and a long drop]}
    npcs: [Militiaman Rizzi]
    shocks:
      - name: The brakeman
        shock_value: Good
        notes: He sits against a trunk with the cord round his wrist. Below the belt he is the wrong shape. He has put his cap over the worst of it, for the sake of whoever should find him.
    clues:
      - name: A nurse's canteen
        text: Army issue, full of coffee that is still warm, and scratched "Sr. Milena Hribar". Frau Winter was carrying it at Trieste.
        reveals: her name
    handouts:
      - name: The brakeman's letter
        kind: letter
        language: Slovene
        text: |
          Milena,

          I will not come to No. 7, because you would talk me round. I unhooked them, and I have paid you twenty years for it and never grudged one. I said nothing about the hours. But a year from every sleeper is not borrowing. Have you looked in your own book? There are four on this train who have not got a year, and one is the little girl with the cough.

          Your uncle wrote that it takes a gift as gladly as a theft. You have never once asked anybody. I think you are afraid that they would say no. You have never asked the boys, either.

          I am going to see to the coupling. Do not be angry. You were twenty-two, and the roof was coming down.

          Lojze
        reveals: [the theft, her name, the terms, the child]
        leads_to: Number seven
      - name: A page of the train book
        kind: report
        language: German
        text: |
          2 November 1917. Hospital Train 41, for Laibach.

          | Hour | Occurrence |
          | --- | --- |
          | 2.11 | Fall of rock in the Molk tunnel. |
          | 2.11 | Last carriage derailed. |
          | 2.11 | Uncoupled by Brakeman Turk, to save us. |
          | 2.50 | Went back. No rock, no carriage. Singing. |

          Not accounted for: one nursing sister and thirty lying cases, among them Cpl. Furlan N., Pte. Balog I., Pte. Hadžić M., Lt. Weisz O.
          By order, to be entered as missing.
        notes: Pasted inside the cover, and soft with handling.
        reveals: the thirty

  - name: Number seven
    place: The night train, in the sleeping car
    picture: art/number-seven.png
    plan: art/sleeping-car.png
    notes: |
      She is forward, counting sleepers. This is where the party learns the terms, and has time to disagree about them. Do not hurry that.

      THE DOORS have lost their numbers under a skin of wet stone. Uncover each room on the plan as they open it. In No. 5 a bride and groom sleep back to back, like strangers. In No. 6 a colonel is smiling, and has not been visited yet. The attendant sleeps upright in his pantry, with the list of berths on his knee. The vestibule is empty. Hers is the only door that is locked.

      GETTING IN. Her key, Amos's, or Burglary at Fair (+2). On a failure they get in and she feels it: in scene 5 she has Expecting you, with a free invoke.

      READ: "It is like opening a cave. The walls have run and set like candle wax, and small stone teeth hang from the luggage rack. The bed has never been slept in. On the table, squared to its edge, are an old book, a new one and a photograph. Water is dripping somewhere. It is dripping upwards."

      THE OLD BOOK is the tome. Hedwig has Latin; Italian, French or Ladino serves at -2. Reading the marked pages takes twenty minutes, a Language roll at Fair (+2) and the worst Sanity test so far: warn the reader that the book feels like a held breath, and let them brace themselves. Give the handout whatever the roll. On a failure the reader has also sounded out the words of asking, and the Lender will call on them first. Then let the reader learn from it, which raises Mythos. Whoever has read it can cast Drawing the Hour from the page.

      THE NEW BOOK is her accounts, in figures that anyone can follow. Economics or Investigate at Fair (+2) finds that in six years the Lender has never overcharged by a second, and makes the aspect We know its terms.

      The investigators are in it too. Ask who looks up their own number. Tell anyone who does, in private, a figure between twelve and fifty; Bruno's is nine.

      BURNING the books changes nothing: the loan still falls due, and she has the words by heart.

      WAKING PEOPLE now is possible: each one woken is safe from her, and the rest must pay more. There is time for about a dozen. Anica can be saved this way, but nothing in the accounts says who the other three are except by seat: Investigate at Good (+3) finds them in time, and a failure finds all but one.

      COMPELS.
      Elias (I know what everything is worth) works out aloud that the bargain is a good one.
      Zinaida (One summer in Odessa) finds her best hour listed, with a tick: she has ridden this train before, and what she remembers is only her own telling of it.
      Shirin (Two years of freedom) cannot help looking up her number.
      Hedwig (I decide who can be saved) begins sorting the thirty.

      NEXT. The van, if they have not seen it. Otherwise the whistle sounds for the tunnel, and the brakes go on.
    aspects:
      - A cave the size of a cupboard
      - Every watch is slowing
      - {text: Running out of night, hidden: yes}
      - {text: We know its terms, hidden: yes}
    zones:
      - {name: Corridor, box: "172, 614, 1000, 1000", borders: [Vestibule, No. 5, No. 6, No. 7, Pantry]}
      - {name: Vestibule, box: "0, 0, 172, 1000", hidden: yes}
      - {name: No. 5, box: "172, 0, 372, 614", hidden: yes}
      - {name: No. 6, box: "372, 0, 572, 614", hidden: yes}
      - {name: No. 7, box: "572, 0, 772, 614", hidden: yes}
      - {name: Pantry, box: "772, 0, 1000, 614", hidden: yes}
    horrors:
      - name: The water falls upwards
        sanity_value: Fair
        notes: Each drop holds a small lit scene, somebody's wedding or somebody's first sight of the sea. It is meant to be passed, so that they learn what passing feels like.
    tomes:
      - name: De Usura Montis
        reader: Hedwig
        language: Latin
        sanity_value: Epic
        mythos: 1
        text: A parish priest's notebook of 1856, on the usury of the mountain. A hairpin marks the place.
        notes: Father Hribar buried the tunnel's diggers, and wondered why men of twenty had died of old age. He ends with a list of all who will ever read him, each with two dates. The reader's name is the last but one.
        spells: [*drawing]
    clues:
      - name: A photograph
        text: A laughing nurse of about twenty on the step of a hospital carriage, pushing back her hair. She wears Frau Winter's cape. On the back is "My thirty, 1 Nov. 1917".
        reveals: [the thirty, her name]
    handouts:
      - name: The marked page
        kind: tome
        language: Latin
        text: |
          The diggers call it the Lender. I do not think that it is a devil, for a devil would want something of us. It lies in the stone as the damp does, and time drains down to it.

          It will lend a moment, and the same moment again, for six years. Then the loan is renewed by a new borrower, or it is closed. To bring one soul out of the moment costs four years of life. It does not ask whose. It takes from those who sleep, and from those who say yes, and it makes no difference between them.

          I have sought in it for some cheat, and found none. This is what frightens me.
        reveals: the terms
      - name: Her accounts
        kind: diary
        text: |
          Paid so far: my years, L.'s, then hours from sleepers.
          Owing tonight: 120 years. One from each.

          | Seat | Who | Has left |
          | --- | --- | --- |
          | 14 | a colonel | 6 |
          | 15 | a bride | 51 |
          | 31 | a priest, stout | 0 |
          | 90 | child, with grandmother | 0 |
        notes: A part of tonight's page, which lists every passenger. She has covered the last column with a strip of paper. Four have a nought.
        reveals: [the theft, the child]
        leads_to: The luggage van

  - name: The Molk tunnel
    place: Under the Karst, at eleven minutes past two
    picture: art/molk-tunnel.png
    notes: |
      The train stands in the tunnel, and its crew stand like waxworks. Milena is going back along the train to the lost carriage, with four sleepers to carry her and the rest to follow. If she reaches it unopposed, she pays.

      READ: "The wheels stop, and then the sound of them stops. Sparks from the brakes hang outside the window like a hedge in blossom. All down the train the doors slide open, and people in their nightclothes step out with their eyes shut. Behind the van, where there was nothing, there is a yellow light, and men are singing."

      SHE TALKS FIRST, and answers anything truly: the price, the thirty, her age. "One year, off the far end, where it is all bedpans. They will never know. Would you not give a year for a man's whole life? Then why is it wrong if I do not ask?"

      BY WORDS it is a mental conflict, Influence against her Will. Her true name, Lojze's letter, his death and Anica's nought are each an aspect with a free invoke, once used aloud.

      BY FORCE, the sleepers hold people down while she casts Lights Out, and she keeps The Weight of Years for anyone who hurts one of them. She is frail, and concedes at her first consequence. A sleeper who is taken out by a shaking wakes; one who is shot turns out to be Herr Pichler.

      BY GETTING THERE FIRST, it is a contest of Athletics or Stealth against her Notice to reach the carriage.

      WHOEVER WINS, go on to scene 6. If the party wins, she asks only that they come and look before they decide. If she wins, they wake on the carriage floor, she has the thread in her hand, and there is time to say one thing each; the men themselves then ask her to wait. If they agree with her, they walk in together. There is no breather after this: stress stays marked.

      COMPELS.
      Bruno (Missing is not the same as dead) hears one voice in the singing, and walks straight through the fight.
      Amos (Nobody gets left on the line) sees Anica sleepwalking towards the wheels.
      Zinaida (I tell people what they need to hear) promises Milena that all thirty will live.
      Shirin (Underestimated) goes round by the tunnel wall, alone.

    aspects:
      - Sparks hanging in the air
      - They are only sleepers
      - {text: Expecting you, hidden: yes}
    zones:
      - {name: Last corridor, borders: [Van], aspects: [Barely room to pass]}
      - {name: Van, borders: [Track]}
      - {name: Track, aspects: [The walls are wet and listening]}
    npcs:
      - {name: Frau Winter, zone: Last corridor}
      - name: Sleepers
        picture: art/sleepers.png
        zone: Van
        role: fair
        members: 4
        high_concept: Somebody's mother, somebody's clerk, eyes shut
        skills: {Fight: 2, Physique: 1}
        notes: They grip and lean, and never strike. Whoever they take out is pinned, not hurt.
    horrors:
      - name: The stopped world
        sanity_value: Great
        notes: A moth is fixed in the air of the corridor. Pushed, it does not give, and it cuts the finger. Their own hearts, they notice, have not beaten since the wheels stopped.
    clues:
      - name: The price of thirty men
        text: Four years of life bring out one man, and it does not matter whose they are. She has never asked anybody to give them.
        source: Frau Winter
        reveals: the terms
    rest: none

  - name: The long minute
    place: The last carriage of Hospital Train 41
    picture: art/long-minute.png
    notes: |
      No more fighting. Let them meet the men, show them the Lender, state the terms, and then be quiet.

      READ: "Thirty men lie in three tiers, and a lamp swings. The roof has split, and the mountain is coming through it, slowly, a stone as large as a piano turning over in the air. They sing one verse. The stone comes down until it touches the lamp. Then the lamp swings back, and the stone is up there again, and somebody says, 'Once more, lads.'"

      THE MEN feel no pain, and most think that it has been a long night. Imre Balog, eighteen, has only Hungarian and one German word, "bitte": he wants to live. Lieutenant Weisz will not have it stolen from civilians, and says so for men who do not all agree. Mehmed Hadžić would stay as he is: there is a song, and nothing hurts. Nino Furlan, a watchmaker's son, has counted the minutes, three million and more, and has told nobody. He is very tired. "Papà. You have got old. Did you finish my watch?"

      ANY DOCTOR sees, and otherwise Milena admits, that eighteen would live. The other twelve would last until about sunrise. Imre is one of the eighteen. Nino is one of the twelve.

      THE TERMS. The Lender comes when they have understood that. It sets them out without words: four years a man, from sleepers or from the willing. They may talk as long as they like, since it is always 2.11.

      THE CHOICE. They may mix these ways.

      1. LET IT END. Nobody pays. There is one last minute for messages, and Milena stays with her thirty.

      2. LET HER TAKE IT. All thirty come out. A hundred and twenty people lose a year and never know, and those who had none do not wake. Waking those four first spares them, and it is still theft from the rest.

      3. ASK. Wake the train and tell the truth. It is a challenge of four tasks, each at Good (+3), shared out among the party: make them believe it (Influence, or Physics), put it in all their languages (Language), keep panic down (Will or Physique), and lead them back to see (Notice or Athletics). A success or a tie brings 15 years, style 20, and a failure 5. Rizzi as an ally adds 4. Jera offers all that she has if it can go to Anica, and it can.

      4. PAY. An investigator may give any years that they have, off the far end. More than ten shows, and rewrites an aspect. Hours buy nobody out. But anyone may give their best hour, from scene 1, to a man who stays: he spends his last minute in it, and the giver never has it again.

      5. RENEW. Someone takes the book and the season ticket for six years more, in the hope of better surgeons. That investigator leaves play, or becomes what the next chapter is about.

      THE SUM. The eighteen cost 72 years, and all thirty 120. Asking will seldom reach the first figure and never the second, so somebody must give, or choose. Milena casts the spell; without her it is Magic at Good (+3) from the book, and a failure takes a year more from the caster. If the coupling is wrecked, carrying the men out is Physique at Fair (+2), and a failure is a moderate consequence as the roof comes down.

      COMPELS.
      Hedwig (I decide who can be saved) has the chalk in her hand, and everyone is looking at her.
      Bruno (Missing is not the same as dead): four years would buy Nino one sunrise, or Imre a life.
      Amos (Nobody gets left on the line) cannot go while one man stays.
      Elias (three daughters) has years that are not only his.
      Zinaida (heavy conscience) could raise twenty more by lying to the passengers.
      Shirin (I have to see it for myself) wants the book.
    aspects:
      - It is always eleven minutes past two
      - The same verse, once more
      - It does not cheat
    zones:
      - {name: The ward, borders: [Under the fall]}
      - {name: Under the fall, aspects: [A stone turning over in the air]}
    npcs:
      - {name: Frau Winter, zone: The ward}
    horrors:
      - name: The minute comes round again
        sanity_value: Great
        notes: The second time, they feel it take them too. The words that they have just spoken are back in their mouths.
      - name: The Lender
        sanity_value: Legendary
        notes: |
          "You had taken it for the tunnel. The folds of wet stone draw apart, and go on drawing apart, down and down, and every fold is beaded with lit drops, and every drop is an hour that somebody had. Some of those who had them were not people. It turns its attention on you, and you know exactly how much you come to."

          Give the handout What lies in the stone, which is its picture. It has no sheet, and cannot be fought. Offer each witness the chance to brace first. Anyone whom it drives insane still has a voice in the choice: let the madness take them when it is made.
    handouts:
      - {name: What lies in the stone, picture: art/the-lender.png}
    rest: full

  - name: All Souls
    place: The frontier station, before sunrise
    picture: art/all-souls.png
    notes: |
      No rolls. The wheels are turning, it is twelve minutes past two, and far behind there is a long sound of falling stone. The train is held at the frontier until morning.

      READ: "There are candles in the churchyard above the station, hundreds of them, left burning overnight for the dead. It has stopped blowing. Somebody has got the stove going in the waiting room."

      SHOW what they chose, and pass no judgement. Men in the uniform of a country that no longer exists sit on the platform with their tin mugs, and ask who won. Or there are thirty messages to deliver, in seven languages. If Nino came out, he sees the sun and winds his watch. Milena, if she came, has until about noon, and would like to be told that she may go off duty. Anica wakes or does not; if she does, she wants one more word for "train". Herr Pichler asks to hear about the red hat again, so that he can learn it.

      ASK each player where their investigator is a year from now, and whether they would choose the same. Then end the scenario with a significant milestone.

      TO GO ON. The book names two other places where time drains down. The War Archive would like to know who altered its lists. And in Vienna somebody has been buying up the claims in Elias's file.
    aspects: [Candles on the hillside]

tracks:
  - name: Years given
    length: 120
    scene: The long minute
    hidden: yes
    notes: Reveal it when the terms are stated, and mark each year that is given or taken. Four bring out one man.

events:
  - name: The brakes go on
    when: "2:11"
    notes: The train is in the Molk tunnel. Wherever the party is, stage that scene.
  - name: The eighteen can come out
    when: Years given reaches 72
    notes: Say so, and ask whether they stop here. Each four years more buy one of the twelve a sunrise.
