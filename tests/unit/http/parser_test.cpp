#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/io/http_parser.h"

namespace spyglass {
namespace {

constexpr HttpSizeLimits kRoomy{.head = 4096, .body = 4096};

/// Describes each request in `bytes`, which are fed `step` at a time, and ends with the status of
/// the refusal if there is one.
std::string requestsIn(std::string_view bytes, HttpSizeLimits limits = kRoomy,
                       std::size_t step = std::string_view::npos) {
    const auto parser = HttpParser::make(limits);
    std::string found;
    for (; !bytes.empty(); bytes.remove_prefix(std::min(step, bytes.size()))) {
        parser->feed(bytes.substr(0, step));
        while (parser->readBody() == HttpProgress::Complete) {
            const HttpHead& head = parser->head();
            found += head.method + " " + head.target + " " + head.fields;
            found += "<" + std::string(parser->body()) + ">";
            parser->startNextMessage();
        }
        if (parser->readBody() == HttpProgress::Refused) {
            return found + std::to_string(parser->refusal().status);
        }
    }
    return found;
}

std::string post(std::string_view fields, std::string_view body = "") {
    return "POST / HTTP/1.1\r\nHost:h\r\n" + std::string(fields) + "\r\n\r\n" + std::string(body);
}

std::string chunked(std::string_view body) {
    return post("Transfer-Encoding: chunked", body);
}

std::string pipeline() {
    return "\r\nGET /a HTTP/1.0\r\nA:  b \r\nC: d\r\n e\r\n\r\n" +
           post("Content-Length: 2", "hi\r\n") + chunked("0\r\n\r\n") +
           chunked("2;x=\"y\"\r\nab\r\n1\r\nc\r\n0\r\nTrailer: dropped\r\n\r\n");
}

TEST(HttpParser, FindsTheSameRequestsHoweverTheyAreCutUp) {
    for (std::size_t step = 1; step <= pipeline().size(); ++step) {
        EXPECT_EQ(requestsIn(pipeline(), kRoomy, step),
                  "GET /a A:b\nC:d e\n<>POST / Host:h\nContent-Length:2\n<hi>"
                  "POST / Host:h\nTransfer-Encoding:chunked\n<>"
                  "POST / Host:h\nTransfer-Encoding:chunked\n<abc>")
            << step;
    }
}

TEST(HttpParser, RefusesABodyWhoseEndIsInDoubt) {
    for (const char* fields : {
             "Content-Length: 1\r\nContent-Length: 2",
             "Content-Length: 1, 2",
             "Content-Length: -1",
             "Content-Length: +1",
             "Content-Length: 99999999999999999999999",
             "Content-Length : 1",
             "Content-Length: 1\r\nTransfer-Encoding: chunked",
             "Transfer-Encoding: chunked\r\nContent-Length: 1",
             "Transfer-Encoding: gzip\r\nContent-Length: 1",
             "Transfer-Encoding: chunked, identity",
             "Transfer-Encoding: gzip, chunked",
             "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
             "A: b\nContent-Length: 1",
             "A: b\rContent-Length: 1",
         }) {
        EXPECT_EQ(requestsIn(post(fields, "0\r\n\r\n")), "400") << fields;
    }
    EXPECT_EQ(requestsIn("POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"), "400");
}

TEST(HttpParser, RefusesMalformedChunks) {
    for (const char* body : {"x\r\nab\r\n0\r\n\r\n", "1\r\nab\r\n0\r\n\r\n", "1\nab\r\n0\r\n\r\n",
                             "11111111111111111\r\n", "0\r\nno colon\r\n\r\n"}) {
        EXPECT_EQ(requestsIn(chunked(body)), "400") << body;
    }
}

TEST(HttpParser, RefusesABadHeadWithoutWaitingForItsEnd) {
    for (const char* bytes : {"\x16\x03\x01", "GET /\n", "GET / HTTP/1.x\r\n", "GET / HTTP/1.1\n\n",
                              "GET / HTTP/1.1\r\nno colon\r\n"}) {
        EXPECT_EQ(requestsIn(bytes, kRoomy, 1), "400") << bytes;
    }
}

TEST(HttpParser, RefusesTwoHostsAndUnknownExpectations) {
    EXPECT_EQ(requestsIn(post("Host: b")), "400");
    EXPECT_EQ(requestsIn(post("Expect: miracles")), "417");
}

TEST(HttpParser, HoldsTheHeadToItsLimit) {
    const std::string request = post("A: b");
    for (const std::size_t step : {std::size_t{1}, request.size()}) {
        EXPECT_EQ(requestsIn(request, {.head = request.size()}, step), "POST / Host:h\nA:b\n<>");
        EXPECT_EQ(requestsIn(request, {.head = request.size() - 1}, step), "431");
        EXPECT_EQ(requestsIn(request, {.head = 10}, step), "414");
    }
}

TEST(HttpParser, HoldsTheFieldsToTheirLimit) {
    std::string fields = "A:";
    for (std::size_t count = 2; count < HttpParser::kMaxFields; ++count)
        fields += "\r\nA:";
    EXPECT_TRUE(requestsIn(post(fields)).ends_with("<>"));
    EXPECT_EQ(requestsIn(post(fields + "\r\nA:")), "431");
}

TEST(HttpParser, HoldsTheBodyToItsLimit) {
    for (const std::string& request :
         {post("Content-Length: 3", "abc"), chunked("2\r\nab\r\n1\r\nc\r\n0\r\n\r\n")}) {
        EXPECT_TRUE(requestsIn(request, {.head = 100, .body = 3}).ends_with("<abc>"));
        EXPECT_EQ(requestsIn(request, {.head = 100, .body = 2}), "413");
    }
}

TEST(HttpParser, DoesNotBufferEndlessExtensionsOrTrailers) {
    const std::string endless(5000, 'a');
    EXPECT_EQ(requestsIn(chunked("1;" + endless), kRoomy, 100), "431");
    EXPECT_EQ(requestsIn(chunked("0\r\nA: " + endless), kRoomy, 100), "431");
}

// Under the sanitizers, this also runs Beast's own assertions.
RC_GTEST_PROP(HttpParser, NeverReadsDamagedRequestsInTwoWays, ()) {
    std::string bytes = pipeline();
    for (int count = *rc::gen::inRange(1, 4); count > 0; --count) {
        const auto anywhere = rc::gen::inRange<std::size_t>(0, bytes.size());
        bytes[*rc::gen::resize(100, anywhere)] =
            *rc::gen::elementOf(std::string("\r\n :;=\"0a\t\x80"));
    }
    const std::string whole = requestsIn(bytes);
    const std::string dripped = requestsIn(bytes, kRoomy, *rc::gen::inRange<std::size_t>(1, 9));
    // One may have seen enough to refuse where the other still waits.
    RC_ASSERT(whole.substr(0, whole.rfind('>')) == dripped.substr(0, dripped.rfind('>')));
}

}  // namespace
}  // namespace spyglass
