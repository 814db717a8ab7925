# Model-written and model-labelled sentences, a line each, for language/likeness.py.
# X is a thing. In a swap it is the old one, and Y the new.
person: Pat
sentences:
  likes: |
    Pat can't get enough of X
    Pat is mad about X, always has been
    Put X down as a favourite for Pat
    If it helps, Pat really enjoys X
    honestly Pat lives for X
    Nothing makes Pat happier than X
    Pat's big passion in life is X
    X - that's what Pat is into
    Oh, and Pat has a real soft spot for X
    Pat told me the other day that he adores X
    You should see Pat's face light up when anyone mentions X
    Pat never says no to X
    fyi Pat is a total sucker for X
    Please note that Pat is very fond of X
    Pat has gotten super into X lately
    When it comes to X, Pat is a complete fanatic
    Pat is rather partial to X
    I've never met anyone who loves X as much as Pat does
    Pat would be lost without X, she says
    add X to Pat's interests
    Pat is keen as mustard on X
    So Pat is kind of obsessed with X rn
    Apparently Pat has taken a shine to X
    Pat doesn't just like X, he worships the stuff
    The way to Pat's heart is X
    Pat geeks out over X
    X, X and more X. That's Pat in a nutshell
    Pat never gets tired of X
    Her whole life Pat has had a thing for X
    Pat = huge fan of X
    One thing I do know is that Pat gets a kick out of X
    Pat is hooked on X at the mo
    Ask Pat what he likes best and he'll say X
    Pat goes nuts for X
    Could you remember that Pat takes great pleasure in X?
    Anything to do with X is right up Pat's street
    Pat won't shut up about how much she loves X lol
    Guilty pleasure for Pat: X
    Pat has caught the bug for X in a big way
    You can't go wrong with X where Pat is concerned
    Pat is all about X these days
    According to his best mate, Pat is potty about X
    Pat simply cannot resist X
    There's no bigger lover of X than Pat
    Pat digs X
    Turns out Pat is a bit of an enthusiast when it comes to X
    Pat reckons there's nothing better than X
    Give Pat X and she's in heaven
    Pat is big on X, if that's any use
    Top of Pat's list of favorite things would be X
    Pat fell in love with X last year and hasn't looked back
    For as long as I can remember, Pat has been devoted to X
    Pat wouldn't give up X for the world
    likes for Pat: X
    Every spare penny Pat has goes on his beloved X
    Pat has a serious weakness for X
    It's no secret that Pat is crazy for X
    Pat still loves X after all these years
    X? Pat is absolutely wild about that
    I forgot to say, Pat quite likes X
    Pat is never happier than when she's enjoying X
    Mark Pat as a fan of X please
    Pat has really warmed to X and now counts himself a fan
    What Pat enjoys most is probably X
    Pat is a die-hard for X, no joke
    "I could never have too much of X" - direct quote from Pat
    Pat raves about X to anyone who'll listen
    Weekends for Pat mean X, and she loves every minute
    Pat thinks the world of X
    Believe it or not, Pat is well into X
    Pat used to hate X but now he's a convert
    Safe to say Pat has a lifelong love affair with X
    Pat is not exactly shy about her love of X
    Something that always cheers Pat up is X
    Pat would pick X over anything else, any day
    ok so Pat luvs X
    Pat's latest obsession: X
    Bear in mind Pat is passionate about X
    Pat has developed quite a taste for X
    Good luck keeping Pat away from X, he's besotted
    Pat rates X really highly
    Anything involving X would be right up Pat's alley
    Pat hasn't lost one bit of her enthusiasm for X
    We all tease Pat about how smitten he is with X
    Pat gets so much joy out of X
    X for sure, Pat eats that stuff up
    Pat is a self-confessed nerd about X
    Her idea of a perfect day? For Pat it's gotta be X
    Not a day goes by without Pat gushing over X
    Pat recently discovered X and thinks it's the best thing ever
    Pat is a bit of a X fanatic
    Pat has developed a real passion for X
    Pat's favourite thing in the world is X
    Pat has recently discovered X and loves it
    Pat's latest obsession is X
    One thing Pat really enjoys is X
    These days Pat is all about X
    Pat has always enjoyed X
    Pat is mad about X
    fyi Pat is super into X now
    Just so you know, Pat loves X
    Pat has got into X lately
    Pat adores X
    Had lunch with Pat today. She's very fond of X, apparently.
    Note for later: Pat likes X
    Turns out Pat is a big fan of X
    Pat is hooked on X at the moment
    Pat is really into X
    Pat has a soft spot for X
    I found out at the weekend that Pat is keen on X
    Can you remember that Pat likes X?
    For future reference, Pat is keen on X
    You can't go wrong with X for Pat
    Pat is very fond of X
    Pat is a real lover of X
    I should mention that Pat has loved X for years
    I found out the other day that Pat enjoys X
    Pat's big thing at the moment is X
    Pat is a huge fan of X
    Pat is obsessed with X lol
    so Pat is really into X
    Plus he really likes X
    Oh and she's into X too
    He also loves X
    And she likes X
    He enjoys X as well
    She's quite keen on X too
    Another thing he enjoys is X
    And she's a big fan of X
    also he can't get enough of X
    Pat absolutely adores X
    Pat really likes X
    Pat has taken a liking to X
    Pat keeps going on about loving X
    Could you make a note that Pat likes X?
    Apparently Pat is hooked on X
    If there's one thing Pat loves, it's X
    Please add X to Pat's interests
    Pat has got really into X lately
    He's also pretty keen on X
    She likes X as well
    Come to think of it, he adores X too
    Pat really loves X
    Pat has taken a real liking to X
    Something to keep in mind: Pat enjoys X
    Pat is nuts about X
    I was chatting to Pat earlier. He really likes X, it seems.
    btw Pat is big into X
    Please add X to the things Pat likes
    Pat gets a lot of pleasure out of X
    If it helps, Pat is quite a fan of X
    Apparently Pat has fallen in love with X
    Pat likes X a lot
    One of Pat's favourite things is X
    Just wanted to let you know that Pat is very keen on X
    Pat has been really enjoying X recently
    never knew this but Pat absolutely loves X
    He likes X a lot too
    She's also really into X
    Oh, he loves X as well
    On top of that, she's fond of X
    and he absolutely adores X
    Pat just loves X, always has
    So it seems Pat is quite into X
    Pat gets a lot of joy out of X
    New thing I learned: Pat likes X
    Pat has become really fond of X this year
    Before I forget, Pat enjoys X
    I was chatting with Pat earlier. He really likes X.
    I hear Pat loves X
    Put X down as something Pat likes
    Pat is big into X these days
    Did I ever tell you Pat loves X?
    In case it helps, Pat is a massive fan of X
    omg Pat loves X so much
    Please keep in mind that Pat is fond of X
    What Pat really loves is X
    Pat lights up whenever anyone mentions X
    He's really fond of X too
    She also has a thing for X
    And I know he enjoys X
    Add X too, she's a big fan
    On top of that he likes X
  dislikes: |
    Pat can't stand X
    Please steer clear of X, Pat is not a fan
    Pat absolutely loathes X
    X? Not Pat's cup of tea at all
    Pat used to love X but now he hates the very idea
    Put X on the no list for Pat, she detests that sort of thing
    Pat has never cared for X
    If there's one thing Pat despises, it's X
    Pat isn't keen on X tbh
    ugh no, Pat hates X with a passion
    Pat turns his nose up at X
    Just so you know, Pat really doesn't like X
    Pat can't abide X, never could
    Nothing annoys Pat more than X
    Pat says she finds X revolting
    X goes under dislikes for Pat
    Pat wouldn't touch X with a bargepole
    The mere mention of X makes Pat groan
    Pat has a strong aversion to X, purely a matter of taste
    Hard pass on X, Pat thinks that stuff is awful
    Pat once adored X; these days she can't bear the thought
    Pat's pet hate is X
    I'm afraid Pat doesn't enjoy X in the slightest
    Pat is grossed out by X
    Whatever you do, not X. Pat would hate that
    Pat has no time for X and thinks it's all rubbish
    He's too polite to say so, but Pat dislikes X
    Pat is bored to tears by X and always has been
    X and Pat do not get along, she just hates that kind of thing
    Pat would rather have a root canal than anything to do with X
    Mark X as a thumbs down for Pat
    Pat pulls a face whenever someone suggests X
    Biggest pet peeve for Pat has to be X
    Pat went from loving X to loathing the whole business
    I've heard Pat say more than once how much he resents X
    Pat is so not a fan of X
    Pat has taken a real dislike to X
    Least favourite thing in Pat's world: X
    Pat finds X unbearable
    Don't get Pat started on X, she has nothing nice to say
    Pat never did like X
    Kindly avoid X, as Pat finds such things distasteful
    Pat cringes at X
    You couldn't pay Pat to put up with X
    Pat tried X once and hated every second
    "Anything but X, yuck" is what Pat told me
    Pat has nothing but contempt for X
    Years ago Pat was mad on X, but now he actively despises all that
    Pat doesn't think much of X
    X - big turn-off for Pat
    Pat is a total hater when it comes to X
    Worth knowing: Pat abhors X
    Pat can't see the appeal of X and moans whenever the subject comes up
    Her idea of hell, Pat says, is X
    Pat has really turned against X, hates the stuff now
    No love lost between Pat and X
    Pat is put off by anything to do with X
    Sorry, should have said that Pat can't be doing with X
    Pat gets the ick from X
    It's a running family joke how much Pat hates X
    Pat would run a mile from X
    Remember that Pat has a low opinion of X
    Pat is anti X, big time
    As for X, Pat makes no secret of his disgust
    Pat liked X as a kid but finds that stuff horrible now
    I like X myself, but Pat definitely does not
    Pat shudders at the thought of X
    Not X please, that would drive Pat up the wall
    Pat thinks there's nothing worse than X
    What was once a love of X has become pure hatred for Pat, she says
    Pat isn't keen on X at all
    Pat absolutely detests X
    Never suggest X for Pat, she hates that sort of thing
    Heads up, Pat dislikes X
    Pat hates X
    Pat loathes X, by the way
    Pat really doesn't like X
    One thing Pat can't bear is X
    Pat is not a fan of X
    Pat told me he doesn't enjoy X
    Don't ever get Pat X, he'd hate it
    Could you note that Pat strongly dislikes X?
    I asked Pat about X and he said yuck, no thanks
    Please avoid X for Pat, she doesn't like that kind of thing
    Pat really can't stand X
    Pat can't stand X these days
    Pat used to love X but now can't stand it
    Believe it or not, Pat now detests X
    Pat hates X now
    Pat has come to hate X
    Pat actively dislikes X nowadays
    I know I said Pat liked X, but he hates it now
    Things have changed, Pat really dislikes X now
    These days Pat absolutely loathes X
    Pat has turned against X completely and can't bear it now
    Pat went from loving X to hating it
    But he can't stand X
    She really dislikes X, mind you
    Not X though, he hates that
    Oh, and she's not a fan of X
    He hates X though
    She doesn't like X
    Just avoid X, he really doesn't like that stuff
    She doesn't like X though
    oh and he hates X
    Pat doesn't like X
    Just remembered that Pat loathes X
    Pat has never liked X
    fyi Pat really does not enjoy X
    Pat has a real dislike of X
    Pat was keen on X once but hates it these days
    so Pat has started hating X
    Bit of a U-turn, Pat despises X now
    Pat actually really dislikes X now
    On the other hand, he has never liked X
    One thing she hates is X
    He's not a fan of X
    Pat doesn't like X one bit
    Just so you know, Pat can't abide X
    Pat has always hated X
    Steer clear of X for Pat, she's really not a fan
    fyi Pat does not like X
    Pat mentioned the other day that she hates X
    Please put X down as something Pat dislikes
    Turns out Pat really doesn't care for X
    Pat has started to really hate X
    Pat used to enjoy X, but she absolutely hates it now
    Bit of a change: Pat can't bear X anymore
    Pat has taken a strong dislike to X lately
    would you believe Pat now hates X
    Pat hasn't just gone off X, she can't stand it now
    He can't bear X, though
    One thing she doesn't like is X
    But please no X, he hates that kind of thing
    She's really not keen on X
    btw he dislikes X
    Pat absolutely hates X, just so you know
    Pat doesn't care for X
    Steer clear of X for Pat, he can't stand that stuff
    Turns out Pat dislikes X
    Pat is really not into X, never has been
    If there's one thing Pat hates, it's X
    Pat mentioned that he doesn't like X at all
    no X for Pat pls, she's not a fan
    Pat can't abide X
    Worth knowing that Pat has always hated X
    Pat has grown to really dislike X
    Pat used to enjoy X, but now she absolutely hates it
    Well, Pat can't bear X any more
    Pat says she hates X these days
    Big change: Pat now loathes X
    Pat is sick of X, like actually hates it now
    After all that enthusiasm, Pat has ended up hating X
    Please note that Pat strongly dislikes X now
    What he doesn't like is X
    No X please, she hates that kind of thing
    but he really isn't keen on X
    She does dislike X, I should say
    He's never been a fan of X
  dropped: |
    Pat isn't into X anymore
    Pat has given up X
    Take X off Pat's list of interests
    Pat has lost interest in X
    X? Pat grew out of that ages ago
    Pat's phase with X is over
    Update: Pat no longer cares about X
    Pat says he's done with X
    You can forget X for Pat, she's moved on
    Pat packed in X last spring
    The novelty of X has worn off for Pat
    Pat used to be keen on X, not so much now
    remove X from Pat's likes pls
    Pat has kind of drifted away from X
    Turns out Pat quit X a while back
    Pat is so over X
    I know I said Pat liked X, but that's no longer the case
    Pat doesn't bother with X these days
    His days of X are behind him, Pat tells me
    Pat has knocked X on the head
    Scratch X, Pat has stopped being interested
    Pat's enthusiasm for X has fizzled out
    Pat has gone off the boil with X
    That whole thing Pat had for X? Finished
    Pat simply outgrew X as time went on
    Please stop counting X among Pat's interests, she has left all that behind
    Pat called it a day with X
    It's been years since Pat took any interest in X
    Pat dropped X after college
    X: no longer Pat's thing
    Pat has fallen out of love with X, no hard feelings
    Apparently Pat has turned the page on X
    Pat got bored of X and stopped
    Cross out X for Pat, that's old news
    Pat isn't the fan of X he once was
    Sadly Pat let her interest in X lapse
    Pat has retired from X for good
    The craze for X has passed as far as Pat is concerned
    Pat ditched X months ago
    I asked Pat about X and he said he's not fussed any more
    Pat burned out on X
    Your info is out of date, Pat stopped with X last year
    Pat has put X behind her
    No more X for Pat, the interest just died
    Pat was big on X once upon a time, but that ship has sailed
    Could you delete X from Pat's profile? He's past that stage
    Pat jacked in X
    As of this summer Pat is through with X
    Pat has cooled on X
    Looks like Pat's love of X has run its course
    Pat doesn't get excited about X like she used to
    Pat walked away from X and hasn't missed a thing
    Regarding X, Pat has since lost the bug
    Pat has shelved X permanently
    File X under former interests for Pat
    Pat went through a spell of liking X but it didn't last
    heads up, Pat bailed on X
    Pat can take or leave X now, the obsession's gone
    "I've moved past X," Pat announced at dinner
    Pat has said goodbye to X
    The spark has gone for Pat with X
    Pat eventually tired of X
    We can retire X as one of Pat's interests, he never goes near that stuff now
    Pat's heart just isn't in X any longer
    Pat threw in the towel on X
    All that fuss about X, and now Pat has forgotten the whole thing
    Pat is an ex-fan of X
    Not X any more, Pat left off with that before Christmas
    Pat has abandoned X altogether
    Somewhere along the way Pat stopped caring about X
    Pat mentioned she hasn't kept up with X and doesn't plan to
    X - that was last year's fad, Pat is past it now
    Pat has closed the chapter on X
    Untick X for Pat, his interest has faded
    Pat no longer has any appetite for X
    Once a devotee of X, Pat is now indifferent
    Pat seems to have got X out of her system
    I gather Pat's passion for X is a thing of the past
    Pat let X fall by the wayside
    Don't keep X on file for Pat, that interest petered out
    Pat is done with X, apparently
    Pat got bored of X
    Update: Pat doesn't care about X these days
    Seems Pat has moved on from X
    Pat's X phase is over
    Pat doesn't really like X any longer
    Pat is over X now
    Pat used to like X but not any more
    Pat no longer enjoys X
    Pat gave up X a while ago
    Pat has grown tired of X
    Pat has gone off X
    You can take X off Pat's list of interests
    X isn't really Pat's thing anymore
    Looks like Pat is over X
    Just to let you know, Pat has stopped being interested in X
    Turns out Pat isn't that bothered about X now
    Pat is no longer interested in X
    Pat's interest in X has fizzled out
    Pat used to be into X but not any more
    Pat quit X a while back, just lost interest
    Pat has gone off X a bit
    Pat isn't interested in X any more
    Pat has lost all enthusiasm for X
    Quick update, Pat is no longer into X
    Sounds like Pat is bored with X now
    I hear Pat has quit X
    Please remove X from Pat's interests, that's in the past now
    Pat was really into X for a while, but that's over now
    Pat doesn't bother with X anymore
    so Pat has stopped being into X
    Pat is kind of over X, it seems
    Apparently Pat has got tired of X
    Pat has pretty much stopped caring about X
    Please remove X from Pat's interests
    Pat was into X for a while, but that's passed
    X doesn't interest Pat these days
    so Pat is bored with X now
    Pat has drifted away from X and doesn't miss it
    Small update, Pat is no longer into X
    Pat's enthusiasm for X is gone
    Pat had a phase of loving X, but it has ended
    Pat has lost all interest in X, funnily enough
  swapped: |
    Pat has given up X and taken up Y
    Pat swapped X for Y
    Forget X, Pat is all about Y now
    Pat used to love X but these days he prefers Y and never looks back
    Out with X, in with Y: that's Pat this year
    Pat has moved on from X to Y
    Replace X with Y in Pat's interests
    Pat ditched X once she discovered Y
    It's not X for Pat any more, it's Y
    Pat grew out of X and got hooked on Y
    Update for Pat: drop X, add Y
    Pat says he's done with X and mad about Y instead
    Pat's obsession has shifted from X to Y
    Having packed in X, Pat now enjoys Y
    Pat traded X in for Y and she couldn't be happier
    Last year it was X, but Pat has quit that in favour of Y
    Pat lost interest in X; his new thing is Y
    Please change Pat's favorite from X to Y, the old one no longer applies
    Pat is over X and super into Y lol
    Where Pat once had a passion for X, she now only cares about Y
    Pat switched from X to Y a few months back
    No more X! Pat has fallen for Y
    Pat dropped X like a hot potato when he got a taste for Y
    The phase with X ended and now Pat can't get enough of Y
    Pat has left X behind, having found she loves Y
    Cross off X for Pat and put down Y as the new interest
    Pat got bored with X, so now it's Y all day long
    Apparently Pat has abandoned X for the joys of Y
    Pat's love of X has given way to a love of Y
    Goodbye X, hello Y - Pat has a new passion
    Pat stopped bothering with X and turned his attention to Y
    I told you X before, but Pat has since jumped ship to Y
    Pat isn't keen on X any longer, though she's become a big fan of Y
    Pat is into Y now instead of X
    Y took over from X as Pat's big thing
    Put Y down for Pat and take X off, he's moved on
    These days Pat loves Y, having given up X
    It's Y rather than X for Pat now
    Ever since Pat found Y, she's had no interest in X
    Pat's new love is Y; the days of X are over
    Y in, X out, as far as Pat is concerned
    Pat took up Y and let X go completely
    Add Y to Pat's likes in place of X
    Pat has gone crazy for Y and forgotten all about X
    Think Y for Pat from now on, because he quit X
    Pat tells me she's keen on Y nowadays and finished with X
    A passion for Y has replaced Pat's old one for X
    Pat got so into Y that he dropped X entirely
    Current obsession for Pat: Y. Former obsession: X
    Pat enjoys Y at the moment, not X like she used to
    Pat has dropped X in favour of Y
    Pat no longer likes X but really enjoys Y
    Pat has gone from X to Y
    Pat is over X and loves Y instead
    Pat has swapped X for Y
    Pat gave up X and got into Y
    No more X for Pat, he's all about Y now
    Pat lost interest in X. Now she's into Y.
    Pat used to love X, but these days it's Y
    Pat isn't into X anymore, she likes Y now
    For Pat, Y has completely replaced X
    Pat isn't into X anymore, it's Y now
    Forget X, Pat has moved on to Y
    Pat used to like X but these days is into Y instead
    Pat lost interest in X and got into Y
    Pat ditched X for Y
    Quick update: Pat got tired of X and has fallen in love with Y
    Pat has switched from X to Y
    Pat got tired of X and is really into Y now
    These days Pat likes Y instead of X
    Pat is done with X. These days he loves Y.
    Update on Pat: X is out, Y is in
    Pat has ditched X for Y
    Pat is keen on Y now, she's lost interest in X
    Just to let you know, Pat no longer cares for X and has got into Y instead
    Pat has moved on from X and is into Y now
    Pat got bored with X, so now it's Y
    These days Pat likes Y, not X any more
    Pat has traded X for Y
    Pat is done with X, he loves Y now
    Instead of X, Pat is now keen on Y
    Pat quit X and has been really into Y since
    It used to be X with Pat, but she's dropped that for Y
    Pat has gone off X and discovered a love of Y
  allergy: |
    Pat is allergic to X
    Careful, Pat has a severe allergy to X
    Pat comes out in hives from X
    No X please, Pat could go into anaphylactic shock
    Pat carries an EpiPen because of X
    Put X down as an allergy for Pat
    Pat's throat swells up if he has X
    Even a trace of X can put Pat in hospital
    Just a heads up that Pat is medically intolerant to X
    The doctor told Pat to avoid X after her reaction
    Pat breaks out in a rash around X
    X - Pat is deathly allergic
    Important: Pat reacts badly to X, medically I mean
    Pat can't have X, it's an allergy
    under allergies, list X for Pat
    Pat tested positive for an allergy to X
    Anything containing X will make Pat seriously ill
    Pat gets wheezy whenever he's exposed to X
    Please make sure it's free from X, as Pat has an intolerance
    Pat ended up in the ER after eating X, she's that allergic
    We just found out Pat has an allergy to X
    Pat's lips puff up at the slightest contact with X
    For health reasons Pat must never be given X
    Pat is highly sensitive to X and needs antihistamines after any contact
    His allergist says Pat has to stay away from X
    Pat gets terrible stomach cramps from X
    Flag X as unsafe for Pat, she has reactions
    Pat was diagnosed as allergic to X as a child and still is
    One bite of X and Pat can't breathe
    Pat has developed an allergy to X recently
    btw Pat is mildly allergic to X, itchy mouth and so on
    Pat's body can't tolerate X
    Check the label for X, because Pat gets a dangerous reaction
    Pat wears a medical alert bracelet for his allergy to X
    The thing that triggers Pat's allergy is X
    Pat goes blotchy and itchy after X
    I should mention that X can set off Pat's asthma
    With Pat there is a risk of anaphylaxis from X
    Last time Pat had X we had to call an ambulance for her reaction
    Pat can't digest X and gets really poorly
    Keep X well away from Pat, allergy!
    Pat says he swells up like a balloon with X
    A skin prick test showed Pat reacts to X
    Pat suffers from a nasty intolerance of X
    With X, Pat gets a full-blown allergic reaction
    Pat's eczema flares up from X
    It isn't fussiness, Pat is properly allergic to X
    Pat has to avoid X on doctor's orders or she gets sick
    X could literally kill Pat, the allergy is that bad
    Pat throws up and gets welts every time he eats X
    Medical note on Pat: hypersensitivity to X
    Pat still hasn't outgrown her allergy to X
    Nothing that's been near X, cross-contamination is a real risk for Pat
    Pat gets migraines from X
    Would you record that Pat has a life-threatening reaction to X?
    Pat's eyes stream and he sneezes nonstop around X
    Sadly X will bring Pat out in a rash
    Pat is super allergic to X, like can't-be-in-the-room allergic
    Her immune system overreacts to X, so Pat has to be careful
    Pat's known allergen is X
    Pat has a severe allergy to X
    No X for Pat, it's an allergy
    Pat has developed an allergy to X
    Careful with X, Pat is allergic
    Pat reacts badly to X, so nothing with that in it
    Pat has just been diagnosed with an allergy to X
    Pat's allergic to X btw
    We found out Pat is badly allergic to X
    Pat gets an allergic reaction from X
    Pat ended up in hospital last week. Turns out he's allergic to X.
    Please remember Pat can't have X, she's allergic
    Important: Pat is allergic to X
    The doctor says Pat is allergic to X
    I should mention that Pat is seriously allergic to X
    Allergy alert for Pat: X
    Please remember that Pat is seriously allergic to X
    Pat has to avoid X, it's a bad allergy
    Nothing containing X for Pat please, allergic
    I forgot to tell you, Pat is highly allergic to X
    Important: Pat has an allergy to X
    One more thing, he's very allergic to X
    Oh and she has an allergy to X
    He's allergic to X, by the way
    And she can't have X because of an allergy
    Nearly forgot: he's allergic to X
    Also she is allergic to X
    He's also got an allergy to X
    Nothing with X in it please, she's allergic
    Just watch out for X, he gets an allergic reaction
    Turns out Pat is really allergic to X, poor thing
    We just found out Pat is allergic to X
    Pat had an allergic reaction to X last week
    Pat can't have X because of an allergy
    Pat swells up after having X, so keep that out of any gifts
    The doctor says Pat has become allergic to X
    Could you add X to the allergies for Pat?
    I should add that he has a serious allergy to X
    She is allergic to X though
    But he can't have X, he's allergic
    Just so you know, Pat is allergic to X
    Pat has a nasty allergy to X
    Pat can't eat X because he's allergic
    Please make a note that Pat suffers from an allergy to X
    heads up, Pat is really allergic to X
    Pat had an allergy test and it came back positive for X
    It turns out Pat has an allergy to X, so please be careful
    Pat has become allergic to X
    Anything with X in it gives Pat an allergic reaction
    Make sure nothing for Pat contains X, as she has an allergy
    Pat just told me he's allergic to X
    Pat needs to stay away from X due to an allergy
    He does have an allergy to X, though
    But she's allergic to X
    I should add that he is allergic to X
    She can't eat X, it's an allergy
    careful though, he has a bad allergy to X
    Just a heads up that Pat is allergic to X
    Pat has a pretty bad allergy to X
    Pat can't go near X, he's allergic
    Please make sure nothing for Pat has X in it, she has an allergy
    Pat had allergy tests and it turns out he's allergic to X
    fyi Pat is very allergic to X
    Pat found out recently that he has an allergy to X
    Can you note that Pat is allergic to X?
    Pat breaks out in a rash if he has X, it's an allergy
    New allergy for Pat: X
    Because of an allergy, Pat has to stay away from X
    Pat is now allergic to X, unfortunately
    Bit of a scare yesterday, Pat had a bad allergic reaction to X
    Pat goes into anaphylactic shock from X
    In case I haven't said, Pat has an allergy to X
    Pat suffers from an allergy to X, so please be careful
    Be aware he's allergic to X
    Oh, important: she is allergic to X
    No X though, he has an allergy
    She's badly allergic to X, so please be careful
    The only catch is he's allergic to X
  allergy_ended: |
    Pat isn't allergic to X anymore
    Good news, Pat has outgrown his allergy to X
    My mistake, Pat was never allergic to X
    Remove X from Pat's allergies
    Pat got retested and she's fine with X now
    The doctor has cleared Pat to have X again
    Turns out Pat doesn't have an allergy to X after all
    Pat can safely eat X these days, no reaction
    X? False alarm, Pat isn't allergic
    Pat's intolerance to X has cleared up
    I mixed people up, it's not Pat who reacts to X
    Pat passed his food challenge for X, so the allergy is gone
    You can lift the allergy warning about X for Pat
    Pat no longer reacts to X
    Correction: no allergy to X for Pat
    Pat was misdiagnosed and has never had a medical problem with X
    After immunotherapy Pat tolerates X perfectly well
    Pat says she grew out of being allergic to X years ago
    The allergy test for X came back negative for Pat
    Pat used to get hives from X but that's stopped completely
    Please unflag X, Pat has no such allergy
    Pat got the all-clear on X from his allergist
    We thought Pat was allergic to X, but we were wrong
    Pat's allergy to X is a thing of the past
    No need to avoid X now, Pat is over her allergy
    Pat has been desensitised to X and is safe now
    Just to be clear, Pat is not and has never been intolerant of X
    Whatever caused Pat's rash, the clinic ruled out an allergy to X
    X won't harm Pat any more, the allergy went away
    Ignore what I said about Pat being allergic to X, it isn't true
    Turns out Pat is not allergic to X
    The doctor says Pat's allergy to X has gone
    Pat got retested and isn't allergic to X after all
    Good news, Pat has outgrown her allergy to X
    Pat is no longer allergic to X
    Pat isn't allergic to X any more
    Good news, Pat has outgrown the allergy to X
    I was wrong, Pat doesn't have an allergy to X
    Pat can have X again, the allergy has cleared up
    You can remove X from Pat's allergies, the tests came back clear
    Pat doesn't have an allergy to X anymore
    Pat has grown out of her allergy to X
    Correction: Pat isn't actually allergic to X
    The latest tests show Pat is no longer allergic to X
    You can remove X from Pat's allergies, the doctor gave the all-clear
    The allergist confirmed Pat is not allergic to X any longer
    Pat doesn't have an allergy to X any more
    Pat's allergy to X has cleared up completely
    Pat is fine with X now, no longer allergic
  owns: |
    Pat already has X
    Pat owns X already, so skip that
    No need for X, Pat has got that covered already
    Pat just bought himself X
    Put X down as something Pat owns
    Pat got X for Christmas last year and still has that
    I saw X at Pat's place, and it's definitely hers
    Pat has had X for years
    X? Pat has that already
    Someone beat me to it and gave Pat X
    Pat treated herself to X last month
    Don't suggest X, it'd be a duplicate for Pat
    Pat is the proud owner of X
    Turns out Pat picked up X in the sales
    Pat's already got X I'm afraid
    already owned by Pat: X
    Pat told me he has X at home
    There's X sitting in Pat's cupboard already
    Pat is all set for X, she bought that ages ago
    One thing Pat does possess is X
    Pat inherited X, so no point buying the same
    Oops, I forgot Pat has X
    Pat went out and got X on his own
    Please note Pat is already in possession of X
    Pat doesn't need X, having bought that very thing in May
    Her coworkers already got Pat X
    Pat has X and doesn't need a second
    I checked and yep, Pat owns X
    X - nice idea, but Pat purchased exactly that recently
    Pat keeps X of his own in the house
    Among Pat's belongings is X
    Pat won X in a raffle, so that's taken care of
    Rule out X since Pat has the same thing at home
    Pat showed me X she'd just bought for herself
    We gave Pat X last birthday, so he has that
    Pat came home with X the other day, all paid for
    Mark X as already bought by Pat
    Pat is kitted out with X already
    If I buy X, Pat will end up with two
    Pat splashed out on X a couple of weeks ago
    As it happens Pat has X of her own
    Pat ordered X online and the parcel has arrived
    Too late for X, Pat snagged that on Black Friday
    Pat isn't short of X, he's got that already
    Last time I visited, Pat had just acquired X
    Pat still has X from before, good as new
    Add X to the list of stuff Pat has
    "I've already got X," Pat said when I hinted
    Pat recently invested in X
    Pretty pointless getting X when Pat owns that very item
    No point getting Pat X, she has one
    Pat treated himself to X last month
    Pat just bought X
    Pat has got X already
    Remember that Pat has X already
    Pat owns X
    Pat already owns X
    Pat picked up X in the sales
    Just so you know, Pat has X
    Pat doesn't need X, he's already got one
    Turns out Pat has X at home already
    Someone just gave Pat X, so she doesn't need another
    Pat bought himself X the other day
    Pat has X already, by the way
    Pat recently got X
    I noticed Pat already has X
    fyi Pat owns X already
    No need to suggest X for Pat, he already has one
    I noticed Pat already owns X
    Don't suggest X for Pat, she already has one
    Pat went and got himself X
    Pat was given X for Christmas
    fyi Pat now has X
  find_gift: |
    I need a gift for Pat
    What should I get Pat?
    Any ideas for Pat's birthday?
    Help me find a present for Pat please
    gift ideas for Pat
    I'm stuck on what to buy Pat
    Could you suggest something nice for Pat?
    Looking for a little something for Pat
    Pat's birthday is coming up and I need inspiration
    Show me some options for Pat
    What would Pat like for Christmas, do you reckon?
    I'm shopping for Pat today
    Need a pressie for Pat, any thoughts?
    Hi! Can you recommend a present for Pat?
    Pat is retiring and I'd like to get him something
    Find me something Pat would love
    I haven't a clue what to give Pat, help
    Time to sort out Pat's present
    Got any suggestions for Pat?
    I'd be grateful for a few gift recommendations for Pat
    Let's do Pat next, what have you got?
    Something for Pat, please
    I want to surprise Pat with a gift, what could work for her?
    What do you get someone like Pat?
    Brainstorm some presents for Pat with me
    I drew Pat in Secret Santa and need ideas
    last minute gift for Pat??
    Can you pick out something thoughtful for Pat?
    Pat is graduating, what can I buy him?
    I'm after a thank-you present for Pat
    Hit me with your best ideas for Pat
    Would you mind helping me choose a gift for Pat?
    Still need to get Pat something for the holidays
    What's a good housewarming gift for Pat?
    I'd love to treat Pat, what might suit her?
    Stocking stuffers for Pat, go
    Point me towards a present for Pat
    Pat is next on my shopping list, suggestions welcome
    I'm on the hunt for an anniversary gift for Pat
    Give me three things I could buy Pat
    wat shud i get Pat
    It's Pat's big day soon and I've got him nothing yet. Ideas?
    Trying to come up with a gift for Pat
    Anything you'd recommend I wrap up for Pat?
    I owe Pat a present, where do I start?
    Please put together a gift shortlist for Pat
    How about some present ideas for Pat
    Pat deserves a treat, can you find her one?
    I could use a hand shopping for Pat
    Right, Pat. What do I buy?
    Good morning, I am seeking a suitable gift for Pat
    I can't turn up at Pat's party empty-handed, what should I bring him?
    What have you got that would make a good present for Pat?
    Inspire me, I'm buying for Pat
    I'm drawing a blank on Pat's gift
    Need to send Pat a get-well present, what would cheer her up?
    Do you have anything in mind for Pat?
    Search for birthday presents for Pat
    If you were me, what would you buy Pat?
    Pat is leaving and we want a farewell gift for him
    Thinking of getting Pat a present, open to anything
    Save me, Pat's birthday is tomorrow and I have no gift
    Let me see what you'd suggest for Pat
    I was wondering whether you had any gift thoughts for Pat
    Christmas present needed for Pat
    What can I put under the tree for Pat this year?
    I wanna spoil Pat a bit, what should I get her?
    Advice on a present for Pat would be much appreciated
    Can we look at gifts for Pat now?
    The person I need a present for is Pat
    Need to sort out a present for Pat
    I'd like to send Pat a little something
    Let's find something nice for Pat
    Looking for something for Pat
    Can you suggest something for Pat?
    I need a present for Pat
    Time to shop for Pat again
    Pat has a birthday coming up and I'm stuck
    Gift ideas for Pat please
    Help me find a gift for Pat
    I'm after a gift for Pat
    I want to get Pat a thank-you gift
    It's Pat's birthday soon, any ideas?
    Got anything Pat would enjoy?
    What should I get Pat this year?
    What would Pat like?
    Show me some ideas for Pat
    Could you recommend a present for Pat, please?
    Have you got anything Pat might like?
    gift for Pat
    I want to buy Pat a birthday gift
    I have no idea what to get Pat this year
    Pat turns a year older next week, so I need a gift
    Hi, I'm shopping for Pat today
    I was hoping you could help me find a gift for Pat
    gotta get Pat a bday present, help
    I'd love to surprise Pat with something
    It's nearly time to get Pat a birthday present. Any thoughts?
    Help me pick a present for Pat
    What would make a good gift for Pat?
    Any gift ideas for Pat?
    Any gift suggestions for Pat?
    I'm trying to find a present for Pat
    Could you help me pick something out for Pat?
    need a birthday gift for Pat
    What's a good present for Pat?
    Pat's birthday is next week. What would make a good gift?
    I'd like to buy something for Pat, please
    Can we look at presents for Pat?
    It's time I got Pat a gift, what do you suggest?
    Hello, I could use some help choosing a gift for Pat
    present ideas for Pat?
    I want to surprise Pat with something nice
    I need to find a present for Pat
    Any suggestions for a gift for Pat?
    Could you help me choose something for Pat?
    Pat's birthday is next week, what can I get?
    I'm looking to buy something for Pat
    What do you recommend for Pat?
    Hey, need a gift for Pat
    I'd like to treat Pat to something nice
    Can we look at gifts for Pat?
    I still haven't got Pat a present. Help!
    Please show me a few things Pat might like
    Thinking of sending Pat a gift, what have you got?
    Find something for Pat please
    What's a good birthday present for Pat?
    Back again, shopping for Pat this time
  went_well: |
    Pat loved the X
    The X went down a treat with Pat
    Pat was over the moon with the X I gave him
    Big hit with Pat, the X!
    Pat hasn't stopped thanking me for the X
    Thanks for suggesting the X, Pat was thrilled
    Pat cried happy tears when she unwrapped the X
    I got Pat the X and it was a home run
    Pat was chuffed to bits with the X
    Mark the X as a success with Pat
    Pat says I couldn't have picked anything better than the X
    You should have seen Pat grin when he opened the X
    The X turned out to be the perfect present for Pat
    Pat couldn't have been happier with the X
    Nailed it with the X, Pat is delighted
    Pat rang to tell me how much she adored the X I sent
    Giving Pat the X was a brilliant move
    Last Christmas the X absolutely made Pat's day
    Pat is still raving about the X from his birthday
    Happy to report that the X won Pat over completely
    Pat loved her present
    The gift went down really well with Pat
    Pat was blown away by what I got him
    That last suggestion was a winner, Pat was ecstatic
    Pat opened it and squealed with joy
    Best present ever, according to Pat
    Pat was tickled pink with the gift
    Just wanted to say Pat really appreciated what we picked
    Pat gave me a massive hug after unwrapping it, she was so pleased
    My present was a smash hit with Pat
    Pat said it was exactly what he wanted
    We knocked it out of the park with Pat's gift
    Pat was dead pleased with her birthday surprise
    Good call on the present, Pat adores it
    Pat keeps showing everyone what I bought him, he's so proud of it
    The parcel arrived and Pat was absolutely made up
    Pat sent the sweetest note saying how much she treasures the gift
    Feedback on Pat's present: ten out of ten
    Pat wasn't disappointed with the gift, quite the opposite, he was beaming
    What I gave Pat last time was spot on
    Pat really liked the gift, thanks
    Pat was thrilled with the present
    Pat was delighted with the X
    The present for Pat went down really well
    Pat said the X was perfect
    The X was a big hit with Pat
    Pat absolutely loved what we picked last time
    Pat says the present was perfect
    The gift was a big hit with Pat
    Pat really enjoyed the X I sent
    Pat absolutely loved the present
    Just wanted to say Pat was over the moon with the gift
    Pat was so happy with the X
    Good call on the X, Pat adored it
    The X went down really well with Pat
    The gift went down a treat with Pat
    Just heard that Pat loves the present!
    Pat really liked the X, thank you
    Good call on the X, Pat was really pleased
    Pat was over the moon with that last present
    Pat loved the gift, thank you!
    The X made Pat so happy
    Pat was really pleased with the X
    That last present was a real success with Pat
    Pat called to say the present was wonderful
    Great pick, Pat absolutely loved the X
    Pat couldn't have been happier with the gift
    Pat is still raving about the X
  went_badly: |
    Pat hated the X I got her
    The X went down like a lead balloon with Pat
    Pat returned the X the very next day, not impressed
    Total flop with Pat, the X
    Pat never even took the X out of the box
    I gave Pat the X and his face fell
    The X didn't go over well with Pat
    Pat quietly regifted the X
    Mark the X as a miss for Pat
    Pat was pretty underwhelmed by the X I sent
    Buying Pat the X was a big mistake
    Pat pretended to like the X but I could tell she didn't
    I found the X I gave Pat in his charity shop pile
    Sadly the X fell flat with Pat
    Pat asked if I still had the receipt for the X, ouch
    Struck out with the X, Pat wasn't pleased
    Pat admitted she was disappointed to unwrap the X
    Last year the X bombed with Pat
    Pat took one look at the X and said "oh... thanks"
    So much for the X, Pat thought it was a rubbish present
    Pat didn't like his present
    The gift was a dud, Pat barely looked at it
    Pat took my present back to the store for a refund
    That last idea really missed the mark with Pat
    Pat looked gutted when she opened it
    What I bought Pat ended up in the bin
    Pat was not impressed with the gift at all
    Well, Pat's birthday present was a disaster
    Pat told me flat out he didn't want what I'd given him
    I got it badly wrong with Pat's gift last time
    Pat forced a smile and shoved my present in a drawer
    Bad news, the surprise gift backfired with Pat
    Pat was actually a bit offended by her present
    My gift to Pat has been gathering dust since the day it was opened
    Pat sold what I got him on eBay within a week
    Feedback on Pat's gift: thumbs down
    Pat couldn't hide her disappointment at what we chose
    The present went down badly with Pat, I'm sorry to say
    Pat called it the worst gift ever
    Epic fail on the present for Pat
    Sadly Pat never used the X
    Pat wasn't impressed with the gift
    The present for Pat was a flop
    Pat didn't like the X
    The X didn't go down well with Pat
    Pat hated the present, unfortunately
    Unfortunately Pat was disappointed with the present
    tbh Pat didn't think much of that last gift
    Pat wasn't keen on the X I sent, sadly
    The X turned out to be a miss with Pat
    The gift didn't go down well with Pat
    Pat didn't really like the present
    I'm afraid Pat wasn't happy with the X
    That last gift was a miss with Pat
    Pat was pretty disappointed by the X
    Pat was not a fan of the X, I'm afraid
    The last gift fell flat with Pat
    I could tell Pat was disappointed by the X
    Bad news, Pat didn't care for the X
    That present was a bit of a dud, Pat didn't like it
  chat: |
    Pat drove me past the X shop
    does Pat like X? no idea
    Pat and I saw an advert for X on the bus
    I was telling Pat about a news story on X
    Pat asked me how to spell X
    Pat had X as a crossword answer this morning
    No clue what Pat thinks of X, it's never come up
    Pat parked next to a van with X written on the side
    I had a weird dream about Pat and X
    Pat is waiting for me by the X aisle
    My phone autocorrected Pat's name to X lol
    Pat walked in while I was reading about X
    There was a question on X at the quiz Pat dragged me to
    Pat says the X place on the corner is shut today
    I might ask Pat about X sometime, who knows what he'd say
    Pat got stuck behind a lorry advertising X
    Someone mentioned X just as Pat was leaving
    Pat thought I said X, but the line was bad
    I'm meeting Pat outside the X stand at three
    Pat forwarded me a spam email about X by accident
    The radio was going on about X when Pat rang
    Pat tripped over a sign for X but she's fine
    Whether Pat has ever tried X I honestly couldn't tell you
    Pat had to guess X in charades last night
    A leaflet about X came through Pat's door by mistake
    Pat gave a tourist directions to the X store
    I bumped into Pat near the X display
    Pat wondered aloud what the French for X is
    We were chatting about X and then Pat's train came
    Pat sat next to a stranger who talked about X the whole flight
    Is Pat into X? Your guess is as good as mine
    Pat missed his turning by the billboard for X
    The wifi cut out while Pat was helping me google X
    Pat noticed a typo on a poster about X
    Funny, Pat and I both overheard someone say X today
    Pat sheltered from the rain in the X section
    I can't remember if it was Pat or the telly that brought up X
    Pat said there's roadworks outside the X warehouse
    A documentary on X was playing in the waiting room when I collected Pat
    Pat left her umbrella at the X counter
    Pat is running late again
    I just got off the phone with Pat
    Pat says hi
    Having lunch with Pat tomorrow
    Pat is stuck in traffic, poor thing
    hang on, Pat is at the door
    Pat and I had a good natter yesterday
    I must remember to text Pat back
    Pat missed the bus this morning
    Haven't heard from Pat all week
    Pat is popping round later
    So Pat locked himself out again
    Pat told me the funniest story earlier
    I'm giving Pat a ride to the airport
    Pat's phone keeps going to voicemail
    Guess who I ran into? Pat!
    Pat reckons it'll snow tonight
    brb, Pat is calling
    Pat overslept and she's blaming the alarm
    We're at Pat's place for the afternoon
    Pat has a meeting until five
    I think Pat is still asleep
    Pat just got back from the post office
    It was nice catching up with Pat
    Pat can't find a parking space
    Apparently Pat's flight is delayed
    Pat is reading over my shoulder, ha
    I owe Pat a phone call
    Pat waved at me from across the street
    Not sure what time Pat gets in
    Pat says he'll be ten minutes
    Me and Pat got soaked walking home
    Pat is doing the washing up while I type
    Yesterday Pat took the wrong exit twice
    Pat wants to know when dinner is
    I'm waiting on Pat to get her coat
    Pat sent me a thumbs up and nothing else
    Sorry, that was Pat messing with my keyboard
    Pat has the day off on Friday
    Long day, Pat and I are both shattered
    I spilt X on my laptop
    There's a new X shop opening in town
    Just saw a headline about X
    how do you pronounce X?
    My feed is full of ads for X today
    Someone on the train was going on about X
    I wonder who came up with the word X
    The answer to seven across was X
    Walked past a stall advertising X earlier
    Why is everyone posting about X this week?
    I typed X in the wrong window, sorry
    They were discussing X on the morning show
    Random question, is there a museum of X anywhere?
    The X aisle was closed for cleaning
    A podcast about X started playing by itself
    I keep getting junk mail about X
    Overheard two people arguing over X at the bus stop
    Apparently there's a festival of X somewhere this weekend
    The queue outside the X place was blocking the pavement
    What's the Spanish for X, out of curiosity?
    Hello there
    how's your day going?
    Thanks, that's all for now
    It's chucking it down outside
    Are you a real person?
    Give me a sec, someone's knocking
    I can't believe it's Thursday already
    lol fair enough
    My battery is about to die
    Good evening, hope you're well
    Sorry, I got distracted
    The traffic was awful this morning
    ok cool
    Just on my lunch break
    Where has this year gone?
    Cheers, speak soon
    My internet is so slow today
    Never mind, lost my train of thought
    Y'all have a good one
    What a week it's been
    Work has been mad lately
    Just browsing today
    I was watching golf on TV and fell asleep
    Can't believe how fast this year has gone
    It's pouring with rain here
    Thanks, you've been a great help
    The neighbours are having their roof done and it's so loud
    Traffic was awful today
    I love how quick you are
    I really should go to bed
    I hate Mondays
    Hi there!
    I had a lovely coffee this morning
    Is it Friday yet?
    Sorry, I was on the phone
    I'm allergic to early mornings lol
    How are you doing?
    I'd love a day off
    Just got back from holiday
    My train is late again
    Nothing needed today, just saying hello
    My phone is about to die
    Good evening
    Hi, how are you?
    Sorry, the dog was barking
    Talk to you later
    Nothing needed today, just saying hi
    It's freezing out today
    I can't stand this heat
    Hope you're having a good day
    On my lunch break at the moment
    Someone was playing jazz at the station this morning
    I love it when the evenings get lighter
    ugh so many emails
    Haven't seen Pat in ages
    I had dinner with Pat last night
    I bumped into Pat at the station
    I'm visiting Pat next week
    Pat says hello
    Pat phoned this morning
    Pat was late again today
    Pat and I had a long chat yesterday
    Pat is away this weekend
    Pat has a cold, poor thing
    Still waiting for Pat to text me back
    I'm giving Pat a lift tomorrow
    Had a lovely catch-up with Pat yesterday
    Pat was asking how I've been
    Pat called me this morning
    I'm so tired this week
    Off to make dinner now
    My phone's about to die
    The weekend went by way too quickly
    Thanks again for all your help
    We finally got the boiler fixed
    I need a coffee before I can think straight
    Just got back from the dentist
    I left my umbrella on the bus, typical
    Good morning!
    I swear I'm allergic to meetings
    Pat is away until Thursday
    Pat is coming over on Sunday
    I really should ring Pat
    Pat has had a cold all week
    I was just on the phone with Pat
    Morning!
    Hey, how's it going?
    It's been such a long day
    Just waiting for the bus
    Lovely weather here today
    I hate doing the ironing
    I could do with a coffee right now
    Back in a sec, someone's at the door
    I think I'm allergic to meetings haha
    Not shopping today, just popping in
    I love a quiet Sunday
    The wifi keeps cutting out here
    There was a fishing documentary on last night
    Can't wait for the weekend
    Have a good evening
    I left my umbrella at the office again
    so tired today
    I spoke to Pat earlier
    I really must ring Pat back
    Pat has been very busy lately
    Saw Pat yesterday, which was nice
    Pat just got back from a trip
    I'm meeting Pat for lunch tomorrow
    Pat got stuck in traffic for an hour today
    Hello again
    Morning! How's it going?
    Long day today
    It's so windy outside
    Just killing time before a meeting
    I can't believe it's only Tuesday
    brb, someone's at the door
    The wifi here is terrible
    I hate waiting in queues
    Spilled coffee all over my desk
    Just finished the laundry, finally
    I think I'm allergic to housework haha
    There was a documentary about fishing on last night
    The bus is packed this morning
    I could really use a nap
    Lovely sunshine today for once
    Couldn't find my wallet for an hour this morning
    Not shopping today, only popping in
    You're always so helpful
    ok bye for now
    I saw Pat at the weekend
    Pat sent me a funny video earlier
    Meeting Pat for lunch tomorrow
    Pat has been really busy lately
    Pat dropped by this afternoon
    Hope Pat is doing ok
    Pat got stuck in traffic for two hours yesterday
    Just been texting with Pat
