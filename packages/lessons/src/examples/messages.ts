import { defineMessages, defineTexts } from "@tuplescope/core";

export const topicMessages = defineMessages("exampleTopic", {
  groupings: "The eight groupings",
  classics: "Classic topologies",
  keys: "Keys and streams",
  parallelism: "Tasks and workers",
  acks: "Acks and load",
  skew: "Skew",
  scriptGroupings: "Your own grouping",
});

export const groupingTexts = defineTexts("exampleGroupings", {
  shuffleSummary: "An even load, with every word in every task.",
  shuffleNote: "With load awareness off, the load is even. But each task holds only a part of each word's count.",
  partialKeySummary: "Two candidate tasks for each key, then a merge.",
  partialKeyNote: "A hot word is shared between its two candidates. The merge bolt adds the two parts up again.",
  globalSummary: "Everything goes to the lowest task.",
  globalNote: "One task gets the whole stream. The other three are wasted.",
  allSummary: "Every task gets every tuple.",
  allNote: "Each task counts the whole stream. This suits signals and small tables, not data.",
  directSummary: "The sender names the task.",
  directNote: "No hash here: the route bolt names each task itself, by the word's first letter.",
  localOrShuffleSummary: "Tuples stay in their sender's worker.",
  localOrShuffleNote:
    "With two workers, each split task feeds only the count tasks in its own. Nothing crosses between them.",
  noneSummary: "A task at random, for each tuple.",
  noneNote: "Like an even shuffle, but by chance instead of in turn, so only roughly even.",
});

export const scenarioTexts = defineTexts("exampleScenarios", {
  classicWordCountTitle: "Word count",
  classicWordCountSummary: "Nine words over four tasks.",
  classicWordCountNote: "Each word is counted in one task. Six words leave one of the four tasks empty.",
  fieldsAsAHeaderTitle: "Fields are a table's header",
  fieldsAsAHeaderSummary: "A stream is rows under its declared fields.",
  fieldsAsAHeaderNote:
    "The counter declares (word, count), and emits a row for each word it sees. The Tuples tab shows them.",
  userHistoryTitle: "Group on one field of several",
  userHistorySummary: "Each user's history sits in one task.",
  userHistoryNote: "Only the user field is hashed, so a user's whole history meets in one task, whatever the product.",
  fanOutTitle: "Fan out and merge",
  fanOutSummary: "Two subscribers each get every tuple.",
  fanOutNote: "Both normalizers get every line, so every word is counted twice.",
  namedStreamsTitle: "Named streams",
  namedStreamsSummary: "Sharing tuples out takes a stream for each.",
  namedStreamsNote:
    "The reader deals its lines over two streams, so every word is counted once. It gets an ack for each line.",
  shuffledSumTitle: "Shuffle shares evenly",
  shuffledSumSummary: "100 numbers, 50 to each task.",
  shuffledSumNote: "With load awareness off, each task gets 50 numbers, and their two sums add up to 5,050.",
  fewerKeysThanTasksTitle: "Fewer keys than tasks",
  fewerKeysThanTasksSummary: "Two keys cannot fill three tasks.",
  fewerKeysThanTasksNote: "The flag is only ever 0 or 1, so one of the three tasks is wasted.",
  moreKeysThanTasksTitle: "More keys than tasks",
  moreKeysThanTasksSummary: "Keys share tasks, and none is lost.",
  moreKeysThanTasksNote: "Seven words share two tasks. Each still has one home.",
  globalPicksOneTitle: "Global picks one task",
  globalPicksOneSummary: "The lowest id gets all nine words.",
  globalPicksOneNote: "Three tasks, but the one with the lowest id gets everything.",
  totalsTitle: "Totals under parallelism",
  totalsSummary: "Four counting tasks, one total.",
  totalsNote: "However the counting is spread, a global grouping brings it together: 9 words, 6 distinct.",
});

export const keyPitfallTexts = defineTexts("exampleKeys", {
  taskForEachKeyTitle: "One task for each key?",
  taskForEachKeySummary: "Three keys, three tasks, one idle.",
  taskForEachKeyNote: "Green and blue share a task, and another gets nothing. A bolt must keep its state for each key.",
  hotKeyTitle: "A hot key",
  hotKeySummary: "One key is 70% of the stream.",
  hotKeyNote:
    "Fields gives 700, 100, 100, 100. Try Partial key: the hot key is halved, but its count then needs a merge.",
  shuffleIntoStateTitle: "Shuffle into a bolt with state",
  shuffleIntoStateSummary: "Two half counts, neither right.",
  shuffleIntoStateNote: "There are 100 cats, but each task says 50. Change the grouping to Fields.",
  typesChangeTheHashTitle: "Equal keys, different tasks",
  typesChangeTheHashSummary: "1, “1” and 1.0 hash differently.",
  typesChangeTheHashNote:
    "The hash depends on the Java type. Beware of enums, and of objects without hashCode: their hash differs from one worker to the next.",
  missingStreamTitle: "A stream that is not there",
  missingStreamSummary: "Caught before it is submitted.",
  missingStreamNote:
    "B subscribes to a stream that A never declares. Storm would reject this; the problem offers a fix.",
  oneBoltOrAnotherTitle: "To one bolt or another",
  oneBoltOrAnotherSummary: "Groupings choose tasks; streams choose bolts.",
  oneBoltOrAnotherNote:
    "Each subscriber to a stream gets all 100 tuples. Only the named streams share them out, 50 and 50.",
  directNeedsATaskTitle: "Direct needs a direct emit",
  directNeedsATaskSummary: "An ordinary emit would throw.",
  directNeedsATaskNote:
    "This spout never names a task. Insert a Route bolt, which does, and each tuple reaches just that task.",
});

export const parallelismPitfallTexts = defineTexts("exampleParallelism", {
  extraTasksTitle: "What do extra tasks buy?",
  extraTasksSummary: "Room to rebalance, but no speed.",
  extraTasksNote:
    "Two executors at 10 ms a tuple manage 200 a second, with 8 tasks or with 2. An executor runs its tasks in turn.",
  rebalanceIgnoredTitle: "Rebalance seems ignored",
  rebalanceIgnoredSummary: "Executors cannot outnumber tasks.",
  rebalanceIgnoredNote:
    "At 3 s both bolts are rebalanced to 6 executors. The one with 2 tasks stays at 2; the one with 8 grows, and no key moves.",
  keyStaysPutTitle: "Does a key stay put?",
  keyStaysPutSummary: "Across workers, yes. Across task counts, no.",
  keyStaysPutNote:
    "Every sender, in every worker, sends “cat” to the second task. Add a fifth task, and it moves to the fourth.",
  localIsUnevenTitle: "Local or shuffle is uneven",
  localIsUnevenSummary: "Tasks in other workers get nothing.",
  localIsUnevenNote: "The one spout task feeds only the two tasks in its own worker, however busy they are.",
  shuffleIsLocalTitle: "Plain shuffle is local too",
  shuffleIsLocalSummary: "Storm's default prefers the sender's worker.",
  shuffleIsLocalNote:
    "Load-aware shuffle, Storm's default, stays local until those queues are 80% full. Switch it off in the design's settings, and all four get 250.",
  slowTaskTitle: "One slow task",
  slowTaskSummary: "It holds back every task, unless shuffle is load-aware.",
  slowTaskNote:
    "In each bolt, one task manages 20 tuples a second. With fields, all four fall to that pace: 80 of the 200 offered. Load-aware shuffle routes around it. Switch that off in the design's settings, and shuffle falls to 80 too.",
  partitionsTitle: "Partitions and spout tasks",
  partitionsSummary: "A partition is read by one task.",
  partitionsNote:
    "Three partitions leave two of five spout tasks idle. With one task, it reads them all, and more partitions add no speed.",
  spoutsRepeatTitle: "Parallel spouts repeat the input",
  spoutsRepeatSummary: "Each task reads the whole file.",
  spoutsRepeatNote:
    "Three tasks each read all 100 lines, and emit 300. Set DIVIDE to true in the script to share them out.",
});

export const ackPitfallTexts = defineTexts("exampleAcks", {
  failNeverCalledTitle: "fail is never called",
  failNeverCalledSummary: "No message id, no news.",
  failNeverCalledNote:
    "The bolt fails 1 of 10, and the spout hears nothing. Give the spout message ids, under Reliability: 9 acks and 1 fail.",
  ackedTooSoonTitle: "Acked before processing",
  ackedTooSoonSummary: "With no ackers, nothing can fail.",
  ackedTooSoonNote:
    "There are no ackers, so all 10 are acked as they are emitted, and the failed one is never replayed.",
  slowDuplicatesTitle: "Duplicates from slowness",
  slowDuplicatesSummary: "Work that outlasts the timeout is done twice.",
  slowDuplicatesNote:
    "The bolt takes 70 s and the timeout is 30 s. The spout replays while the original is still at work. Set the speed to 20×.",
  spoutStallsTitle: "The spout stalls for good",
  spoutStallsSummary: "Unacked tuples fill the pending limit.",
  spoutStallsNote:
    "The bolt never acks, so each spout task stops at 5 pending. Switch message timeouts on, and they fail and make room.",
  countedTwiceTitle: "A word counted twice",
  countedTwiceSummary: "At least once is not exactly once.",
  countedTwiceNote:
    "One failed word fails its whole line. The replay brings every word again, so the others are counted twice.",
  backpressureTitle: "Backpressure",
  backpressureSummary: "One slow executor holds back everything.",
  backpressureNote:
    "The executor with the hot word cannot keep up. Its queue fills, then split's, and then the reader slows down. Colour the heat by queue fill.",
});

export const scriptGroupingTexts = defineTexts("exampleScriptGroupings", {
  consistentHashingTitle: "Consistent hashing",
  consistentHashingSummary: "Add a task, and few keys move.",
  consistentHashingNote:
    "The same 1,000 keys go to 4 tasks, and then to 5. Fields moves four fifths of them. A hash ring moves only what the new task takes: about one fifth.",
  hotKeysTitle: "Hot keys over all tasks",
  hotKeysSummary: "Where partial key is not enough.",
  hotKeysNote:
    "The hottest key is 39% of the stream, so partial key leaves one task at twice the mean. The script sends each hot key to its least used task, and the merge adds up the parts.",
  keyGroupsTitle: "Flink’s key groups",
  keyGroupsSummary: "Eight keys that leave four of eight tasks idle.",
  keyGroupsNote:
    "Flink scrambles a key’s hash into one of 128 key groups, and gives each task a range of them. The ints 0 to 7 then reach four of 8 tasks. Storm’s fields gives each its own.",
});

export const skewTexts = defineTexts("exampleSkew", {
  bothChoicesTitle: "The power of both choices",
  bothChoicesSummary: "Two candidates for each key are enough.",
  bothChoicesNote:
    "The hottest key is 6% of the stream, well under 2/10. Fields leaves one task thousands of tuples above the mean; partial key, a handful. The idea is from Nasir et al., ICDE 2015.",
  tooHotForTwoTitle: "Too hot for two tasks",
  tooHotForTwoSummary: "Above 2/n, partial key cannot balance.",
  tooHotForTwoNote:
    "The hottest key is 39% of the stream, and two of ten tasks can fairly take 20%. Partial key halves that key’s load, and no more.",
  unlucky31Title: "Unlucky 31",
  unlucky31Summary: "A task count that defeats Java's hash.",
  unlucky31Note:
    "Java hashes text in base 31, so over 31 tasks only a key’s last character counts: here, one of ten digits. Press Sweep on the edge to see every task count.",
});
