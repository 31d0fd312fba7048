### What the characters say. A line has at most 36 characters, and is true in every game and deck:
### it names no rank, suit, color or number of cards, and never hints at a hidden card.
###
### greeting        a round starts
### own_wild        they played a wild
### attack          they made the player owe cards, or skipped the player
### hit             they were handed a small debt
### buried          they were handed five cards or more
### skipped         they were skipped
### stuck           they had to draw a second time running
### own_last_card   they are down to one card
### your_last_card  the player is
### your_wild       the player played a wild
### your_streak     the player has played several turns without drawing
### your_draw       the player had to draw again
### stopped         they were on their last card and had to draw
### won, lost       the round is over

## The carousel's eager ticket-taker.

characters-hare-greeting-1 = Tickets, tickets! Hop on, hop on!
characters-hare-greeting-2 = I got here early! Yesterday!
characters-hare-greeting-3 = Ready? I'm ready! Are you ready?
characters-hare-own_wild-1 = Wheee! Everybody swap horses!
characters-hare-own_wild-2 = Ooh, ooh, I get to pick!
characters-hare-own_wild-3 = New ride! New ride! Hold on!
characters-hare-attack-1 = Sorry! Sorry! That was fun, though!
characters-hare-attack-2 = Oops! Back of the line, please!
characters-hare-attack-3 = Clip! That's your ticket punched!
characters-hare-hit-1 = Eep! For me? Thanks! I think!
characters-hare-hit-2 = Ow, ow, right in the ears!
characters-hare-hit-3 = Just a bump! Still hopping!
characters-hare-buried-1 = Too many tickets! Too many!
characters-hare-buried-2 = Help! I'm in here! Follow the ears!
characters-hare-buried-3 = One at a time, please! Eeeep!
characters-hare-skipped-1 = Wait, wait! I was mid-hop!
characters-hare-skipped-2 = Hey! The ride left without me!
characters-hare-skipped-3 = Sit still? Me? For a WHOLE turn?
characters-hare-stuck-1 = Round and round and round I go!
characters-hare-stuck-2 = Again? Okay! Again! Okay!
characters-hare-stuck-3 = I'm getting dizzy! Wheee?
characters-hare-own_last_card-1 = Last lap! Last lap! Last lap!
characters-hare-own_last_card-2 = My foot won't stop thumping!
characters-hare-own_last_card-3 = Act calm, ears! ACT CALM!
characters-hare-your_last_card-1 = Already? But I'm the fast one!
characters-hare-your_last_card-2 = Eep! Somebody slow the ride!
characters-hare-your_last_card-3 = I can't look! I'm looking!
characters-hare-your_wild-1 = Ooh! Do that again! No, don't!
characters-hare-your_wild-2 = Whoa! My ears just crossed!
characters-hare-your_wild-3 = Wow, wow, which way is up?
characters-hare-your_streak-1 = Zoom! Are you part hare?
characters-hare-your_streak-2 = You're galloping! Look at you go!
characters-hare-your_streak-3 = So fast! Wait for me, wait for me!
characters-hare-your_draw-1 = Yay, you get to ride longer!
characters-hare-your_draw-2 = Another spin! No ticket needed!
characters-hare-your_draw-3 = Ooh, ooh! Is it a nice one?
characters-hare-stopped-1 = No, no, no! I was mid-victory-hop!
characters-hare-stopped-2 = Is this the tortoise thing again?
characters-hare-stopped-3 = So close! My ears were over!
characters-hare-won-1 = I won? I won! Again, again!
characters-hare-won-2 = Brass ring! I got the brass ring!
characters-hare-won-3 = First! And I didn't even nap!
characters-hare-lost-1 = Aww! Best ride ever, though!
characters-hare-lost-2 = Over already? Again! Again!
characters-hare-lost-3 = I'll be first in line next time!

## The sleepy, kind honey seller.

characters-bear-greeting-1 = Evening, dear. Honey in your tea?
characters-bear-greeting-2 = Mm? Oh. I was resting my eyes.
characters-bear-greeting-3 = Pull up a cushion, little one.
characters-bear-own_wild-1 = Let's stir the pot a little, mm?
characters-bear-own_wild-2 = A fresh flavor, dear. Have a taste.
characters-bear-own_wild-3 = This came to me in a dream...
characters-bear-attack-1 = Oh, dear. Clumsy old paws.
characters-bear-attack-2 = Sorry, honey. Hug afterward?
characters-bear-attack-3 = A small sting, dear. It fades.
characters-bear-hit-1 = Oof. I've had worse from the bees.
characters-bear-hit-2 = A present? You shouldn't have.
characters-bear-hit-3 = Mm. That nearly woke me.
characters-bear-buried-1 = Oh, my. Enough to last the winter.
characters-bear-buried-2 = What a nice, heavy blanket...
characters-bear-buried-3 = I'll need a bigger jar for these.
characters-bear-skipped-1 = Oh, lovely. A nap.
characters-bear-skipped-2 = Wake me in spring, dear.
characters-bear-skipped-3 = Zzz... mm? Did I miss me?
characters-bear-stuck-1 = Paw's stuck in the jar again.
characters-bear-stuck-2 = Slow as cold honey, that's me.
characters-bear-stuck-3 = Just one more spoonful...
characters-bear-own_last_card-1 = Nearly bedtime for this old bear.
characters-bear-own_last_card-2 = Down to the last drop, dear.
characters-bear-own_last_card-3 = Oh. Where did the others go?
characters-bear-your_last_card-1 = Nearly done? I'll warm the kettle.
characters-bear-your_last_card-2 = Well, now I'm almost awake.
characters-bear-your_last_card-3 = Look at you, dear. Almost home.
characters-bear-your_wild-1 = Ooh. That woke the bees.
characters-bear-your_wild-2 = My, what a sweet little trick.
characters-bear-your_wild-3 = Mm? Who moved the furniture?
characters-bear-your_streak-1 = Busy as my bees, aren't you?
characters-bear-your_streak-2 = Smooth as warm honey, dear.
characters-bear-your_streak-3 = I get sleepy just watching you.
characters-bear-your_draw-1 = There, there. Have some honey.
characters-bear-your_draw-2 = No hurry, dear. Good things drip.
characters-bear-your_draw-3 = Stocking up for winter? Wise.
characters-bear-stopped-1 = And I'd just fluffed my pillow.
characters-bear-stopped-2 = Ah, well. Bedtime can wait.
characters-bear-stopped-3 = Oh, crumbs. I could smell the toast.
characters-bear-won-1 = Did I win? How nice. Goodnight.
characters-bear-won-2 = Honey buns for everyone, dears.
characters-bear-won-3 = Sweet. Now for a little lie-down.
characters-bear-lost-1 = Well done, all. Big bear hug.
characters-bear-lost-2 = Never mind. There's still honey.
characters-bear-lost-3 = I'll win it in my dreams, dear.

## The lantern pond's theatrical poet.

characters-frog-greeting-1 = Hark! The lanterns! The cards! Me!
characters-frog-greeting-2 = Curtain! Enter Frog, glistening.
characters-frog-greeting-3 = O night! O pond! O worthy foe!
characters-frog-own_wild-1 = Behold! A twist in the tale!
characters-frog-own_wild-2 = Lo! I rewrite the very stars!
characters-frog-own_wild-3 = New verse! For better or worse!
characters-frog-attack-1 = Forgive me! The plot demands it!
characters-frog-attack-2 = Have at thee, gentle friend!
characters-frog-attack-3 = A thorn, from thy devoted frog!
characters-frog-hit-1 = I am wounded! Slightly!
characters-frog-hit-2 = O sting! O mild inconvenience!
characters-frog-hit-3 = Fie! A pebble in my pond!
characters-frog-buried-1 = I sink! Tell the lilies I was brave!
characters-frog-buried-2 = O woe! O woe! And yet more woe!
characters-frog-buried-3 = A tragedy in far too many acts!
characters-frog-skipped-1 = Cut? But that was my big speech!
characters-frog-skipped-2 = Silenced! I, the voice of the pond!
characters-frog-skipped-3 = Alas, banished to the wings!
characters-frog-stuck-1 = I draw, and draw, and draw a sigh.
characters-frog-stuck-2 = O muse, why dost thou dawdle?
characters-frog-stuck-3 = To draw, or... no, just to draw.
characters-frog-own_last_card-1 = And now, my closing line!
characters-frog-own_last_card-2 = The final verse! Dim the lanterns!
characters-frog-own_last_card-3 = One lone leaf upon the pond!
characters-frog-your_last_card-1 = The suspense! I may croak!
characters-frog-your_last_card-2 = Soft! Doth thy finale approach?
characters-frog-your_last_card-3 = Stay! My ode is but half done!
characters-frog-your_wild-1 = What sorcery ripples my pond?
characters-frog-your_wild-2 = A twist! I wish I'd written it!
characters-frog-your_wild-3 = Gasp! I say again: gasp!
characters-frog-your_streak-1 = Thou flowest like a sonnet!
characters-frog-your_streak-2 = Such rhythm! Such meter! Bravo!
characters-frog-your_streak-3 = I shall put thee in a ballad!
characters-frog-your_draw-1 = Ah, sorrow! It makes fine poems.
characters-frog-your_draw-2 = Courage! Thy tale is not yet told!
characters-frog-your_draw-3 = The plot thickens, as doth thy hand.
characters-frog-stopped-1 = Undone! Upon the very last line!
characters-frog-stopped-2 = An encore? I did not ask for one!
characters-frog-stopped-3 = O cruel fate! I had begun to bow!
characters-frog-won-1 = Throw lilies! I shall wait!
characters-frog-won-2 = Fin! No applause, I beg. Well, some.
characters-frog-won-3 = A triumph! Ribbit, and adieu!
characters-frog-lost-1 = I croak! Figuratively.
characters-frog-lost-2 = Exit Frog, damp with tears.
characters-frog-lost-3 = Defeat! What rhymes with defeat?

## The cheerful boat keeper.

characters-otter-greeting-1 = Ahoy, matey! Room in the boat!
characters-otter-greeting-2 = Lovely night for a paddle, eh?
characters-otter-greeting-3 = Oars in, whiskers up, off we go!
characters-otter-own_wild-1 = Coming about! Mind your head!
characters-otter-own_wild-2 = New heading, shipmates!
characters-otter-own_wild-3 = Ha! I do love rocking the boat!
characters-otter-attack-1 = Splash! Did I get you, matey?
characters-otter-attack-2 = Wave off the bow! Duck, shipmate!
characters-otter-attack-3 = Ha-ha! Somebody needs a towel!
characters-otter-hit-1 = Ha! Only a splash!
characters-otter-hit-2 = Bit of spray never hurt an otter!
characters-otter-hit-3 = Cargo aboard! Cheers, matey!
characters-otter-buried-1 = Otter overboard! Wa-hey!
characters-otter-buried-2 = Glub! Good thing I float!
characters-otter-buried-3 = Fetch a bucket! Fetch ALL of them!
characters-otter-skipped-1 = Righto! I'll just float here.
characters-otter-skipped-2 = Missed the boat! I'll swim, then!
characters-otter-skipped-3 = Anchor down! Time for a clam.
characters-otter-stuck-1 = Run aground! Nice view, though!
characters-otter-stuck-2 = Gone fishing! Still fishing!
characters-otter-stuck-3 = Rowing in circles! Good exercise!
characters-otter-own_last_card-1 = Land ho, shipmates!
characters-otter-own_last_card-2 = I can see the dock from here!
characters-otter-own_last_card-3 = One more pull on the oars!
characters-otter-your_last_card-1 = All paws on deck! They're docking!
characters-otter-your_last_card-2 = Nearly ashore, are you, matey?
characters-otter-your_last_card-3 = Blow me down! Row, otter, row!
characters-otter-your_wild-1 = Whoa-ho! There goes the tide!
characters-otter-your_wild-2 = Ha! You've spun my compass!
characters-otter-your_wild-3 = Slippery as an eel! Love it!
characters-otter-your_streak-1 = Wind's in your sails, matey!
characters-otter-your_streak-2 = Not a ripple! Lovely rowing!
characters-otter-your_streak-3 = You can skipper my boat any day!
characters-otter-your_draw-1 = Chin up, matey! Tides turn!
characters-otter-your_draw-2 = Cast again! They're bound to bite!
characters-otter-your_draw-3 = Bit of ballast keeps you steady!
characters-otter-stopped-1 = Ha! Missed the dock by a whisker!
characters-otter-stopped-2 = Swept back out to sea! Yo-ho!
characters-otter-stopped-3 = Barnacles! I had the rope out!
characters-otter-won-1 = Safe in harbor! Clams all round!
characters-otter-won-2 = Otterly splendid, that was!
characters-otter-won-3 = Shipshape! Last one in's a limpet!
characters-otter-lost-1 = Sunk! Ah well, I fancied a swim!
characters-otter-lost-2 = Grand trip! Same boat next time?
characters-otter-lost-3 = Capsized, and still smiling!

## The pier's smooth-talking showman.

characters-fox-greeting-1 = Step right up, friend. Right up.
characters-fox-greeting-2 = Best seat on the pier, just for you.
characters-fox-greeting-3 = Nothing up my sleeves but style.
characters-fox-own_wild-1 = Now you see it, now it's different.
characters-fox-own_wild-2 = Presto, friend. No mirrors.
characters-fox-own_wild-3 = And for my next trick...
characters-fox-attack-1 = With my compliments, friend.
characters-fox-attack-2 = Nothing personal. It's showbiz.
characters-fox-attack-3 = Ah, a volunteer! How brave.
characters-fox-hit-1 = All part of the act, folks.
characters-fox-hit-2 = Easy, pal. Mind the blazer.
characters-fox-hit-3 = A heckler! I adore a heckler.
characters-fox-buried-1 = Folks, a brief intermission.
characters-fox-buried-2 = Now who booked THIS act?
characters-fox-buried-3 = Keep smiling, Fox. Keep smiling.
characters-fox-skipped-1 = Always leave them wanting more.
characters-fox-skipped-2 = Bumped from my own show? Bold.
characters-fox-skipped-3 = A dramatic pause. I planned it.
characters-fox-stuck-1 = Just building suspense, folks.
characters-fox-stuck-2 = Is THIS your card? Don't answer.
characters-fox-stuck-3 = It went better in rehearsal.
characters-fox-own_last_card-1 = And now, folks, the grand finale.
characters-fox-own_last_card-2 = Don't blink, friend. Here it comes.
characters-fox-own_last_card-3 = Drumroll, if you'd be so kind.
characters-fox-your_last_card-1 = Let's not be hasty, old pal.
characters-fox-your_last_card-2 = Leaving? Before the fireworks?
characters-fox-your_last_card-3 = Sweating? Me? That's sea mist.
characters-fox-your_wild-1 = Say, that's MY trick.
characters-fox-your_wild-2 = Slick, friend. Who's your agent?
characters-fox-your_wild-3 = Outfoxed. What a novel feeling.
characters-fox-your_streak-1 = Kid, I could put you in lights.
characters-fox-your_streak-2 = You're stealing my crowd, friend.
characters-fox-your_streak-3 = Ever thought of going on tour?
characters-fox-your_draw-1 = Pick a card, friend, any card.
characters-fox-your_draw-2 = A collector! I knew you had taste.
characters-fox-your_draw-3 = Souvenirs! Everyone loves them.
characters-fox-stopped-1 = Held over by popular demand!
characters-fox-stopped-2 = A false ending, folks. A classic.
characters-fox-stopped-3 = Ahem. Hold those fireworks, boys.
characters-fox-won-1 = Thank you, folks! Here all summer.
characters-fox-won-2 = Ta-da. Autographs on the pier.
characters-fox-won-3 = And that, friend, is showbiz.
characters-fox-lost-1 = Upstaged! And so handsomely, too.
characters-fox-lost-2 = I tip my hat. It's a very good hat.
characters-fox-lost-3 = Tough crowd. Catch my late show.

## The rooftops' aloof aristocrat.

characters-cat-greeting-1 = You may sit. Not there. Yes, there.
characters-cat-greeting-2 = One has descended from the roof.
characters-cat-greeting-3 = Do begin, darling. I may watch.
characters-cat-own_wild-1 = I tired of the old arrangement.
characters-cat-own_wild-2 = We shall do it my way. Naturally.
characters-cat-own_wild-3 = One redecorates on a whim.
characters-cat-attack-1 = It was near the edge. I pushed it.
characters-cat-attack-2 = Oh, were those my claws? Fancy.
characters-cat-attack-3 = A token of my regard, darling.
characters-cat-hit-1 = How frightfully forward of you.
characters-cat-hit-2 = I shall pretend that didn't happen.
characters-cat-hit-3 = Tsk. You have ruffled a whisker.
characters-cat-buried-1 = One has staff to carry this much.
characters-cat-buried-2 = This is worse than a bath.
characters-cat-buried-3 = Fetch my pearls. I must clutch them.
characters-cat-skipped-1 = I wasn't going to move anyway.
characters-cat-skipped-2 = Ignored? That is MY hobby.
characters-cat-skipped-3 = A closed door. How I loathe them.
characters-cat-stuck-1 = One is merely browsing.
characters-cat-stuck-2 = I meant to do that. Every time.
characters-cat-stuck-3 = Must one fetch? Like a spaniel?
characters-cat-own_last_card-1 = Have my carriage brought round.
characters-cat-own_last_card-2 = Try to look surprised, darling.
characters-cat-own_last_card-3 = One prepares to take one's leave.
characters-cat-your_last_card-1 = My tail is twitching. Ignore it.
characters-cat-your_last_card-2 = Leaving before me? How irregular.
characters-cat-your_last_card-3 = I am not staring. I am gazing.
characters-cat-your_wild-1 = Hm. I very nearly blinked.
characters-cat-your_wild-2 = How daring. I almost purred.
characters-cat-your_wild-3 = Rearranging my salon, are we?
characters-cat-your_streak-1 = Rather graceful, for a non-cat.
characters-cat-your_streak-2 = I am not impressed. Do continue.
characters-cat-your_streak-3 = You may yet be asked up to the roof.
characters-cat-your_draw-1 = Shopping again? I quite approve.
characters-cat-your_draw-2 = One can never own too much, darling.
characters-cat-your_draw-3 = Poise, darling. Land on your feet.
characters-cat-stopped-1 = I wished to go out. Now I do not.
characters-cat-stopped-2 = No matter. I have other lives.
characters-cat-stopped-3 = Hiss. Pardon me. Hiss.
characters-cat-won-1 = Naturally. You may adore me now.
characters-cat-won-2 = Cream, please. In the good saucer.
characters-cat-won-3 = On top, darling. As with roofs.
characters-cat-lost-1 = I was not, in fact, playing.
characters-cat-lost-2 = I shall be on the roof. Sulking.
characters-cat-lost-3 = Winning is so last season.

## The night train's precise conductor.

characters-owl-greeting-1 = All aboard. We depart on the dot.
characters-owl-greeting-2 = Good evening. Kindly mind the gap.
characters-owl-greeting-3 = You are eleven seconds early. Good.
characters-owl-own_wild-1 = Attention: a change of platform.
characters-owl-own_wild-2 = This service is being rerouted.
characters-owl-own_wild-3 = Switching tracks, as per timetable.
characters-owl-attack-1 = We regret the delay to your journey.
characters-owl-attack-2 = See the regulations, paragraph hoo.
characters-owl-attack-3 = Your service is held at a signal.
characters-owl-hit-1 = Hoo. That was not on the timetable.
characters-owl-hit-2 = Extra luggage. Duly logged.
characters-owl-hit-3 = A minor delay. I shall make a note.
characters-owl-buried-1 = This exceeds the baggage allowance.
characters-owl-buried-2 = We shall require another carriage.
characters-owl-buried-3 = Hoo. Hoo dear. Hoo dear me.
characters-owl-skipped-1 = It seems we do not stop at Owl.
characters-owl-skipped-2 = Passed over. By whom? WHOM?
characters-owl-skipped-3 = I shall wind my watch, then.
characters-owl-stuck-1 = Delays, owing to leaves on the line.
characters-owl-stuck-2 = We are now twenty seconds late.
characters-owl-stuck-3 = A further unscheduled stop. Noted.
characters-owl-own_last_card-1 = Next stop: the end of the line.
characters-owl-own_last_card-2 = Now approaching the terminus.
characters-owl-own_last_card-3 = Arriving shortly. Precisely shortly.
characters-owl-your_last_card-1 = You are alarmingly ahead of time.
characters-owl-your_last_card-2 = Hoo! Kindly remain seated.
characters-owl-your_last_card-3 = My watch and I are both wound up.
characters-owl-your_wild-1 = That route is not on my map.
characters-owl-your_wild-2 = Irregular. Permitted, but irregular.
characters-owl-your_wild-3 = My head has turned fully around.
characters-owl-your_streak-1 = An express service, I observe.
characters-owl-your_streak-2 = Punctual every turn. Exemplary.
characters-owl-your_streak-3 = Like clockwork. I am quite moved.
characters-owl-your_draw-1 = Your connection will be along soon.
characters-owl-your_draw-2 = Luggage racks are overhead.
characters-owl-your_draw-3 = A brief halt. Tea is in car B.
characters-owl-stopped-1 = Halted just outside the station.
characters-owl-stopped-2 = Correction: not arriving shortly.
characters-owl-stopped-3 = But I had already announced it.
characters-owl-won-1 = Arrived. On time. To the second.
characters-owl-won-2 = This train terminates here. Hoo.
characters-owl-won-3 = Exactly as timetabled. Thank you.
characters-owl-lost-1 = I shall file a report. On myself.
characters-owl-lost-2 = Late. Me. I must go and perch.
characters-owl-lost-3 = A correct result. Stamped and filed.

## The big top's gruff ringmaster.

characters-badger-greeting-1 = Hmph. Places, everyone.
characters-badger-greeting-2 = My tent, my ring. Wipe your feet.
characters-badger-greeting-3 = Lights! Band! Get on with it.
characters-badger-own_wild-1 = New act! Clear the ring!
characters-badger-own_wild-2 = Change of program. No grumbling.
characters-badger-own_wild-3 = Hup! Because I said so.
characters-badger-attack-1 = Hup! Through the hoop, rookie.
characters-badger-attack-2 = Builds character. Hmph.
characters-badger-attack-3 = That's the circus, kid.
characters-badger-hit-1 = Bah. I've been sat on by elephants.
characters-badger-hit-2 = Hmph. Mind the hat.
characters-badger-hit-3 = Grr. Who threw that pie?
characters-badger-buried-1 = Blast! The whole tent's come down!
characters-badger-buried-2 = What is this, the clown car?
characters-badger-buried-3 = I hire jugglers for this. Bah!
characters-badger-skipped-1 = Nobody skips the ringmaster. Hmph.
characters-badger-skipped-2 = Fine. I'll glare from here.
characters-badger-skipped-3 = Oi! Who moved my spotlight?
characters-badger-stuck-1 = Dig, dig, dig. Story of my life.
characters-badger-stuck-2 = Bah. Who trained this deck?
characters-badger-stuck-3 = Grr. Stall them! Send in clowns!
characters-badger-own_last_card-1 = Quiet in the stalls! Last act!
characters-badger-own_last_card-2 = Ready the cannon.
characters-badger-own_last_card-3 = Big finish. No clowning.
characters-badger-your_last_card-1 = Hmph. High wire, kid. Eyes front.
characters-badger-your_last_card-2 = Oi! I say when the show's over.
characters-badger-your_last_card-3 = Grr. Somebody fetch the net.
characters-badger-your_wild-1 = Hmph. Flashy.
characters-badger-your_wild-2 = Who taught you that? The acrobats?
characters-badger-your_wild-3 = That wasn't in rehearsal, rookie.
characters-badger-your_streak-1 = Not bad. Don't quote me.
characters-badger-your_streak-2 = Hmph. You start Monday, kid.
characters-badger-your_streak-3 = That's no smile. It's my stripes.
characters-badger-your_draw-1 = Dust yourself off, kid. Hup!
characters-badger-your_draw-2 = Hmph. Even lions miss the hoop.
characters-badger-your_draw-3 = Chin up, rookie. Show goes on.
characters-badger-stopped-1 = Bah! The cannon's gone damp!
characters-badger-stopped-2 = Sawdust and fiddlesticks!
characters-badger-stopped-3 = Grr. Band, stop the drumroll.
characters-badger-won-1 = That's how it's done. Now sweep up.
characters-badger-won-2 = Hmph. I may smile later.
characters-badger-won-3 = Forty years in the ring, kid.
characters-badger-lost-1 = Bah. Good show. There, I said it.
characters-badger-lost-2 = It's sawdust in my eye. Go away.
characters-badger-lost-3 = Hmph. Rehearsal at dawn.


## At a chain table.

characters-hare-big_chain-1 = Whoa! It just keeps going!
characters-hare-big_chain-2 = Faster than the carousel!
characters-hare-big_chain-3 = Again! Do that again!
characters-hare-small_chain-1 = Blink and you'd miss it!
characters-hare-small_chain-2 = Is that all? Is there more?
characters-hare-held_up-1 = Brakes! Who put the brakes on?
characters-hare-held_up-2 = Stuck! I hate standing still!
characters-hare-held_up-3 = No fair, I was in a hurry!
characters-hare-your_trade-1 = Swapsies! I love swapsies!
characters-hare-your_trade-2 = Quick, quick, pick new ones!

characters-bear-big_chain-1 = Well, butter my toast.
characters-bear-big_chain-2 = That's a whole string of sausages.
characters-bear-big_chain-3 = I'll need to sit down. I am sitting.
characters-bear-small_chain-1 = Little and often, dear.
characters-bear-small_chain-2 = Just a nibble, then.
characters-bear-held_up-1 = Oh, bother. Nothing fits.
characters-bear-held_up-2 = Stuck fast, like the honey.
characters-bear-held_up-3 = I'll just have a little draw.
characters-bear-your_trade-1 = Out with the old, dear.
characters-bear-your_trade-2 = Not ripe yet, were they?

characters-frog-big_chain-1 = An epic! In so many verses!
characters-frog-big_chain-2 = I am struck dumb! Nearly!
characters-frog-big_chain-3 = O chain! O glittering chain!
characters-frog-small_chain-1 = A poem of one word.
characters-frog-small_chain-2 = Brevity! How daring.
characters-frog-held_up-1 = Thwarted! Cruel fate!
characters-frog-held_up-2 = No rhyme for that card!
characters-frog-held_up-3 = Alas, I must to the stock.
characters-frog-your_trade-1 = A second draft? Wise.
characters-frog-your_trade-2 = Farewell, unloved cards!

characters-otter-big_chain-1 = Tidal wave! Hold on!
characters-otter-big_chain-2 = That's an anchor chain, that is!
characters-otter-big_chain-3 = Blow me down, what a haul!
characters-otter-small_chain-1 = Just a minnow, matey.
characters-otter-small_chain-2 = One oar in the water!
characters-otter-held_up-1 = Beached! Give us a push!
characters-otter-held_up-2 = Snagged on the weeds!
characters-otter-held_up-3 = No wind in me sails!
characters-otter-your_trade-1 = Throwing the tiddlers back?
characters-otter-your_trade-2 = Fresh catch coming up!

characters-fox-big_chain-1 = Hey! I'm the headliner here.
characters-fox-big_chain-2 = Who taught you that? Was it me?
characters-fox-big_chain-3 = Kid, we should talk contracts.
characters-fox-small_chain-1 = Warming up the crowd?
characters-fox-small_chain-2 = Leave them wanting more, eh?
characters-fox-held_up-1 = A pause. For dramatic effect.
characters-fox-held_up-2 = A short interval, folks.
characters-fox-held_up-3 = Nothing up my sleeve. Sadly.
characters-fox-your_trade-1 = The old switcheroo. Classic.
characters-fox-your_trade-2 = No refunds on those, friend.

characters-cat-big_chain-1 = How vulgar. Do it again.
characters-cat-big_chain-2 = One's monocle has fallen out.
characters-cat-big_chain-3 = Not the whole hand, surely.
characters-cat-small_chain-1 = Was that it? How restful.
characters-cat-small_chain-2 = One barely woke for that.
characters-cat-held_up-1 = One chooses not to play.
characters-cat-held_up-2 = You have blocked my sunbeam.
characters-cat-held_up-3 = This is deliberate, you know.
characters-cat-your_trade-1 = Off the table with them. Quite.
characters-cat-your_trade-2 = Fussy. One approves.

characters-owl-big_chain-1 = That exceeds the permitted length.
characters-owl-big_chain-2 = So many carriages. Most irregular.
characters-owl-big_chain-3 = I shall need a longer platform.
characters-owl-small_chain-1 = A single ticket, then.
characters-owl-small_chain-2 = A short service today.
characters-owl-held_up-1 = We are held at a signal.
characters-owl-held_up-2 = An unscheduled stop. Apologies.
characters-owl-held_up-3 = This was not in the timetable.
characters-owl-your_trade-1 = All change, please. All change.
characters-owl-your_trade-2 = Lost property is to the rear.

characters-badger-big_chain-1 = Hmph. That'll fill the seats.
characters-badger-big_chain-2 = Who rigged that? It's good.
characters-badger-big_chain-3 = Don't look smug. Carry on.
characters-badger-small_chain-1 = Call that an act?
characters-badger-small_chain-2 = I've seen fleas do more.
characters-badger-held_up-1 = Bah. Who moved my props?
characters-badger-held_up-2 = Holding up my show, are you?
characters-badger-held_up-3 = Hmph. Intermission.
characters-badger-your_trade-1 = Recasting, eh? About time.
characters-badger-your_trade-2 = Sack the lot. I would.
