#include "probes/events/event_buffer.h"

#include <gtest/gtest.h>

#include <random>
#include <thread>

namespace spyglass::probes {
namespace {

constexpr std::size_t kSmallRing = 256;

void fire(EventBuffer& buffer, std::int64_t serial, const std::string& data) {
    const std::array words{serial, std::bit_cast<std::int64_t>(data.data()), std::ssize(data)};
    buffer.hear({Event::Dtrace, std::chrono::nanoseconds(serial), words});
}

std::string dataFor(std::int64_t serial, std::size_t longest) {
    std::minstd_rand random(static_cast<unsigned>(serial) + 1);
    random.discard(2);
    std::string data(random() % (longest + 1), static_cast<char>(serial));
    return data;
}

TEST(EventBuffer, LosesNothingBetweenThreadsIfItMayWait) {
    constexpr std::int64_t kCount = 3000;
    EventBuffer buffer(WhenFull::Wait, kSmallRing);
    const std::jthread vm([&] {
        for (std::int64_t serial = 0; serial < kCount; ++serial) {
            fire(buffer, serial, dataFor(serial, kSmallRing + 50));
        }
    });
    for (std::int64_t serial = 0; serial < kCount;) {
        buffer.sleepFor(std::chrono::milliseconds(1));
        std::string bytes;
        buffer.drain(bytes);
        std::string_view rest = bytes;
        while (const auto record = takeRecord(rest)) {
            EXPECT_EQ(record->pid(), serial);
            EXPECT_EQ(record->texts[1], dataFor(serial++, kSmallRing + 50));
        }
        EXPECT_EQ(rest, "");
    }
}

TEST(EventBuffer, CountsWhatItDropsAndMarksWhatItCuts) {
    EventBuffer buffer(WhenFull::Drop, kSmallRing);
    for (int round = 0; round < 5; ++round) {
        for (std::int64_t serial = 0; serial < 10; ++serial) {
            fire(buffer, serial, std::string(100, 'x'));
        }
        std::string bytes;
        buffer.drain(bytes);
        std::string_view rest = bytes;
        std::int64_t kept = 0;
        while (const auto record = takeRecord(rest)) {
            EXPECT_EQ(record->pid(), kept++);
            EXPECT_TRUE(record->isCut);
            EXPECT_EQ(record->texts[1], std::string(kSmallRing / 8, 'x'));
            EXPECT_EQ(record->integers[2], 100);
        }
        EXPECT_EQ(kept, 3);
        EXPECT_EQ(buffer.takeDropCount(), 7U);
    }
}

TEST(Record, WaitsForItsEndAndRefusesAWrongSize) {
    EventBuffer buffer(WhenFull::Drop);
    fire(buffer, 1, "abc");
    std::string bytes;
    buffer.drain(bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        std::string_view start(bytes.data(), size);
        EXPECT_FALSE(takeRecord(start));
        EXPECT_EQ(start.size(), size);

        std::string lying = bytes;
        lying[0] = static_cast<char>(size);
        std::string_view whole = lying;
        EXPECT_THROW(takeRecord(whole), BadRecord);
    }
}

}  // namespace
}  // namespace spyglass::probes
