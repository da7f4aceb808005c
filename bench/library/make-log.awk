# Prints `megabytes` of an access log, the same each time. One line in a hundred has text that is
# not ASCII, and one in a thousand is no request.
function roll(sides) {
    seed = seed * 48271 % 2147483647
    return seed % sides + 1
}

BEGIN {
    seed = 2026
    split("GET GET GET POST PUT", verbs, " ")
    split("/users/%d /users/%d/orders /static/img/%d.png /search?q=%d /api/v2/items/%d?page=2", paths, " ")
    split("200 200 200 200 200 304 404 503", statuses, " ")
    split("curl/8.5.0|Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", agents, "|")
    for (left = megabytes * 1000000; left > 0; left -= length(line) + 1) {
        line = sprintf("10.%d.%d.%d - - [%02d/Mar/2026:%02d:%02d:%02d +0100]",
            roll(3), roll(100), roll(250), roll(28), roll(24) - 1, roll(60) - 1, roll(60) - 1)
        line = line sprintf(" \"%s " paths[roll(5)] " HTTP/1.1\" %d %d", verbs[roll(5)], roll(90000), statuses[roll(8)], roll(50000))
        line = line sprintf(" \"https://example.org/%s\" \"%s\" %d", roll(100) == 1 ? "prix-en-€" : "start", agents[roll(2)], roll(900))
        print roll(1000) == 1 ? "-" : line
    }
}
