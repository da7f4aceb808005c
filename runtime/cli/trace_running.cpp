// `trace --pid`: takes the events of running VMs, and merges them by time.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "probes/events/selection.h"
#include "runtime/cli/interruptions.h"
#include "runtime/cli/trace_command.h"
#include "runtime/inspect/attach/client.h"

namespace spyglass {
namespace {

using attach::Kind;
using attach::Message;

/// How long the others wait for a VM that says nothing, such as one that has been stopped.
constexpr auto kLongestSilence = std::chrono::seconds(2);

/// The events of one VM, in their order.
class Feed {
public:
    Feed(attach::OsPid vm, probes::TraceWriter& writer) : client_(vm), writer_(writer) {
        if (client_.sharesEvents()) return;
        client_.fail(fmt::format("has other probes. Trace it with its own program, /proc/{}/exe",
                                 static_cast<int>(vm)));
    }

    void start(const std::string& globs, bool onlyCounts) {
        client_.send(Kind::Trace, onlyCounts ? 1 : 0, globs);
        const Instant deadline = Clock::now() + attach::Client::kTimeout;
        for (Message next = client_.await(); next.kind != Kind::Done; next = client_.await()) {
            if (next.kind == Kind::Goodbye) client_.fail("has ended");
            if (Clock::now() > deadline) client_.failForTimeout();
            file(std::move(next));
        }
    }

    void stop() { client_.send(Kind::EndTrace); }

    /// It reads no more while it has events in hand, so a slow report holds up only the socket.
    [[nodiscard]] pollfd interest() const {
        return {isOver_ || !waiting_.empty() ? -1 : client_.descriptor(), POLLIN, 0};
    }

    void receive(short readiness) {
        if (readiness != 0) client_.receive();
        if (readiness != 0 || !waiting_.empty()) lastHeard_ = Clock::now();
        while (!isOver_) {
            std::optional<Message> next = client_.take();
            if (!next) break;
            file(std::move(*next));
        }
        advance();
    }

    [[nodiscard]] bool hasRecord() const { return record_.has_value(); }
    [[nodiscard]] bool isSilent() const { return Clock::now() - lastHeard_ > kLongestSilence; }
    [[nodiscard]] bool isFinished() const { return isOver_ && !record_; }

    /// A lower bound on the times of the events that it has yet to write.
    [[nodiscard]] Nanoseconds earliest() const { return record_ ? record_->time : horizon_; }

    void writeRecord() {
        writer_.write(client_.vm(), *record_);
        horizon_ = std::max(horizon_, std::exchange(record_, std::nullopt)->time);
        advance();
    }

    void warnIfCutShort() const {
        if (hasSaidGoodbye_) return;
        fmt::print(stderr,
                   "spyglass: VM {} did not finish its trace, so its last events are lost\n",
                   static_cast<int>(client_.vm()));
    }

private:
    void file(Message message) {
        if (message.kind == Kind::Name) {
            writer_.nameProcess(client_.vm(), message.number, message.text);
        } else if (message.kind == Kind::Count) {
            writer_.addCount(static_cast<probes::Event>(std::stoi(message.text)), message.number);
        } else if (message.kind == Kind::Goodbye) {
            isOver_ = true;
            hasSaidGoodbye_ = message.number == 0;
        } else {
            waiting_.push_back(std::move(message));
        }
    }

    /// Finds the next record, if there is one in hand.
    void advance() {
        while (!record_ && !waiting_.empty()) {
            const Message& first = waiting_.front();
            std::string_view rest = std::string_view(first.text).substr(offset_);
            record_ = probes::takeRecord(rest);
            offset_ = record_ ? first.text.size() - rest.size() : 0;
            if (record_) return;
            if (first.kind == Kind::Dropped) {
                writer_.noteDropped(client_.vm(), static_cast<std::uint64_t>(first.number));
            } else {
                horizon_ = std::max(horizon_, Nanoseconds(first.number));
            }
            waiting_.pop_front();
        }
    }

    attach::Client client_;
    probes::TraceWriter& writer_;
    std::deque<Message> waiting_;
    std::size_t offset_ = 0;  ///< Where `record_` ends, in the first of those.
    std::optional<probes::Record> record_;
    Nanoseconds horizon_{};
    Instant lastHeard_ = Clock::now();
    bool isOver_ = false;
    bool hasSaidGoodbye_ = false;
};

/// Writes events for as long as no VM could still send an earlier one.
void writeWhatIsSettled(std::deque<Feed>& feeds) {
    while (true) {
        Feed* first = nullptr;
        for (Feed& each : feeds) {
            if (!each.hasRecord() && (each.isFinished() || each.isSilent())) continue;
            if (first == nullptr || each.earliest() < first->earliest()) first = &each;
        }
        if (first == nullptr || !first->hasRecord()) return;
        first->writeRecord();
    }
}

void receiveSome(std::deque<Feed>& feeds) {
    constexpr int kLongestWaitMs = 10;
    std::vector<pollfd> watched;
    std::ranges::transform(feeds, std::back_inserter(watched), &Feed::interest);
    poll(watched.data(), watched.size(), kLongestWaitMs);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        feeds[index].receive(watched[index].revents);
    }
}

std::string globsFor(const probes::EventSet& events) {
    std::vector<std::string_view> names;
    for (const probes::EventInfo& each : probes::allEvents()) {
        if (probes::contains(events, each.event)) names.push_back(each.name);
    }
    return fmt::format("{}", fmt::join(names, ","));
}

}  // namespace

void traceRunningVms(const TraceOptions& trace, probes::EventSet events,
                     probes::TraceWriter& writer) {
    std::deque<Feed> feeds;
    for (const int pid : std::set(trace.pids.begin(), trace.pids.end())) {
        feeds.emplace_back(attach::OsPid{pid}, writer);
    }
    for (Feed& each : feeds) {
        each.start(globsFor(events), trace.counts);
    }
    Interruptions interruptions{SIGINT, SIGTERM};
    const Instant end = trace.seconds ? Clock::now() + fromSeconds(*trace.seconds) : Instant::max();
    bool isStopping = false;
    const auto isDone = [&](const Feed& each) {
        return each.isFinished() || (isStopping && !each.hasRecord() && each.isSilent());
    };
    while (!std::ranges::all_of(feeds, isDone)) {
        if (!isStopping && (Clock::now() >= end || interruptions.take())) {
            isStopping = true;
            std::ranges::for_each(feeds, &Feed::stop);
        }
        receiveSome(feeds);
        writeWhatIsSettled(feeds);
        writer.flush();
        if (writer.hasFailed()) return;
    }
    std::ranges::for_each(feeds, &Feed::warnIfCutShort);
}

}  // namespace spyglass
