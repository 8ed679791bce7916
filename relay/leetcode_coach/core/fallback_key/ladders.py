"""Hints for a problem with no key. None names an entry or a tag."""

from leetcode_coach.core.key import Ladder

IDEA: Ladder = (
    "Most fast methods are a slow one that stopped repeating itself. Solve a tiny example by hand, slowly.",
    "What did you work out more than once on that example? Write it down.",
    "Decide what you would have to remember in order not to work it out again.",
    "List what that memory must do quickly: add, remove, look up, or give the least. Those are your properties.",
)
CODE: Ladder = (
    "A recipe is easier to follow than to invent at the stove. Write your plan as three plain sentences.",
    "What must happen on the smallest input that the bounds allow? Trace your plan on it.",
    "Say what is true of each variable after every round, and write only the part that keeps it true.",
    "Print each variable on the first example, and find the first place where it differs from your trace.",
)
SQL_IDEA: Ladder = (
    "A shop's receipts can be reported by sale, by day or by customer: the same facts, and a different meaning for "
    "a line. Read the example's result aloud, one line at a time.",
    "Which lines of the input gave the first line of the result, and which gave nothing? Mark them in the example.",
    "Say what must happen to a line that has no partner, a tie or a NULL. Add that to your shape.",
    "For each column of the result, say whether it is copied from one line or worked out from several.",
)
SQL_CODE: Ladder = (
    "A sculptor roughs out the block before the face. Write a query that gives too much, and run it.",
    "Which lines of your result are extra, and which are missing? Compare it with the example's.",
    "Get the right lines first, whatever their columns; then the values; the names and the order last. Do the first.",
    "`AS` gives a column the name that the example shows. Run each part of your query alone, and check its names.",
)

BY_ENTRY = {
    "topological sort": (
        "Socks go on before shoes, but a hat can go on at any time.",
        "Which piece of the first example could be dealt with before any other, and why that one?",
    ),
    "monotonic stack": (
        "In a row of people, a tall newcomer hides every shorter one behind them from anyone who comes later.",
        "When a new item arrives in the first example, which earlier ones can still matter?",
    ),
    "monotonic queue": (
        "A shop that gets milk both fresher and cheaper will never again recommend the old milk.",
        "Of two candidates in the first example, when can one of them never win again?",
    ),
    "Dijkstra": (
        "Water poured into a net of pipes reaches each junction by its quickest route, without planning any.",
        "Can a route with more steps cost less? Of which place can you be sure first?",
    ),
    "trie": (
        "In a phone book you find every Mac at once, and then look only among those.",
        "What do two similar items of the input make you do twice?",
    ),
    "sliding window": (
        "To keep a seven-day rainfall figure, nobody adds up seven days each morning.",
        "Take two candidates that lie next to each other in the first example. How much do they differ?",
    ),
    "interval sweep": (
        "A doorkeeper knows how full the hall is without ever going in.",
        "At which points of the first example does anything change?",
    ),
    "dynamic programming": (
        "Told that 17 times 23 is 391, you need no long multiplication for 18 times 23.",
        "Think of the very last decision in the first example. What would you need to know to make it?",
    ),
    "backtracking": (
        "In a crossword you write in pencil, and rub out only as far as the word that went wrong.",
        "List the first example's candidates by hand. How do you know that you have missed none?",
    ),
    "depth-first search": (
        "A manager who is asked for a head count asks each deputy the same question.",
        "Stand on one spot of the first example. What would you need to be told by the spots next to it?",
    ),
    "breadth-first search": (
        "A rumour reaches your friends on Monday and their friends on Tuesday.",
        "In the first example, in what order would you look at things so that the first find is the right one?",
    ),
    "union-find": (
        "Two people can tell whether they are in the same club by each naming its president.",
        "When one more link is added in the first example, what changes, and what does not?",
    ),
    "heap": (
        "A nurse at a busy door needs to know who is next, and never the order of everyone else.",
        "At each step of the first example, how many of the items do you really look at?",
    ),
    "two pointers": (
        "A zip closes two rows of teeth without trying each tooth against all the others.",
        "After one comparison in the first example, which others have become pointless?",
    ),
    "fast and slow pointers": (
        "Two runners on one track learn something of its shape just by where they are at the same moment.",
        "You can see only one step ahead. What would you want to know of the whole path?",
    ),
    "binary search": (
        "Told only 'earlier' or 'later', you can guess a birthday in nine goes.",
        "Try one guess on the first example. What does the outcome tell you of the other guesses?",
    ),
    "prefix sum": (
        "A car's mileage, noted at each town, gives the length of any leg of the trip.",
        "Work out two overlapping candidates of the first example. What did you do twice?",
    ),
    "stack": (
        "Interrupted by a call, and then by the doorbell, you go back to the call before the cooking.",
        "Partway through the first example, what is still unfinished, and which part is settled next?",
    ),
    "greedy": (
        "A cashier giving change picks each coin without planning the rest.",
        "Take a best answer to the first example, and change its first choice. When does that do no harm?",
    ),
    "frequency table": (
        "After an election, nobody needs to know who voted first.",
        "If the first example were shuffled, what that you need would stay the same?",
    ),
    "hash map": (
        "A cloakroom finds your coat from its ticket, without walking along the rail.",
        "What does the slow way hunt for, again and again, in the first example?",
    ),
    "bit mask": (
        "A row of light switches can be checked one switch at a time.",
        "Write the first example's numbers in base two, one above another. What do you see?",
    ),
    "sorting": (
        "A hand of cards is far easier to play once you have arranged it.",
        "For which arrangement of the first example would the task be easy?",
    ),
    "divide and conquer": (
        "Two clerks can each take half of a pile of forms, so long as their results are easy to put together.",
        "Cut the first example in two. What do the parts fail to tell you of the whole?",
    ),
    "recursion": (
        "To learn your row in a dark cinema, ask the person in front for theirs.",
        "What is the smallest input, and how does the first example differ from one a little smaller?",
    ),
    "segment tree": (
        "When one shop corrects its takings, only its district and its region redo their figures.",
        "When one item of the first example changes, which of your figures go stale?",
    ),
}
"""The first two hints for each toolbox entry: an everyday analogy, and a question."""
