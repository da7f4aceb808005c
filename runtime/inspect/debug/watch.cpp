#include "runtime/inspect/debug/watch.h"

#include <algorithm>

#include "vm/code/fusions.h"

namespace spyglass {

struct WatchPoints {
    struct Point {
        debug::WatchClient* client;
        std::size_t tag;
    };

    std::uint32_t epoch = 0;
    std::vector<std::vector<Point>> byInstruction;  ///< Empty if there are none at all.
};

}  // namespace spyglass

namespace spyglass::debug {
namespace {

/// Arithmetic that hands a Float straight to the next instruction runs that one unseen.
void dropCarryInto(Code& code, std::size_t index) {
    if (index == 0) return;
    Instruction& previous = code.instructions()[index - 1];
    const Opcode opcode = plain(previous.op);
    if (opcode >= Opcode::Add && opcode <= Opcode::ShiftRightK) previous.n = 0;
}

}  // namespace

void Watch::set(WatchClient& client, bool isWatching) {
    if (std::erase(clients_, &client) == 0 && !isWatching) return;
    if (isWatching) clients_.push_back(&client);
    if (clients_.empty()) passes_.clear();
    epoch += 1;
    vm_.instrumentation.setWatcher(clients_.empty() ? nullptr : this);
}

void Watch::passOnce(Activation stopped) {
    if (clients_.empty()) return;
    const Process& process = vm_.process();
    passes_.push_back({&process, process.pid, process.stack.offsetOf(stopped)});
    stopped.code().quietEpoch = 0;
}

bool Watch::takePass(Activation call) {
    const Process& process = vm_.process();
    const std::size_t offset = process.stack.offsetOf(call);
    bool isPassed = false;
    std::erase_if(passes_, [&](const Pass& each) {
        if (each.pid != process.pid) return each.process->pid != each.pid;
        isPassed |= offset == each.offset;
        return offset <= each.offset;
    });
    return isPassed;
}

void Watch::choosePoints(Code& code) {
    const auto points = std::make_shared<WatchPoints>(WatchPoints{.epoch = epoch});
    for (WatchClient* client : clients_) {
        client->choose(code, [&](std::size_t index, std::size_t tag) {
            points->byInstruction.resize(code.instructions().size());
            points->byInstruction[index].push_back({client, tag});
            dropCarryInto(code, index);
        });
    }
    code.watchPoints = points;
}

Value Watch::before(Activation call) noexcept try {
    Code& code = call.code();
    if (!passes_.empty() && takePass(call)) return Value::nil();
    if (code.watchPoints == nullptr || code.watchPoints->epoch != epoch) choosePoints(code);
    const WatchPoints& points = *code.watchPoints;
    if (points.byInstruction.empty()) {
        if (passes_.empty()) code.quietEpoch = epoch;
        return Value::nil();
    }
    Value reason = Value::nil();
    for (const auto& [client, tag] : points.byInstruction[call.nextIndex()]) {
        if (const Value answer = client->reach(call, tag); !answer.isNil()) reason = answer;
    }
    return reason;
} catch (const std::bad_alloc&) {
    return Value::nil();  // Whoever watches misses a point, and the program nothing.
}

Activation findUnwatched(Activation call) {
    for (std::size_t depth = 0; call && depth < Stack::kCallsInPiece; ++call, ++depth) {
        const Code& code = call.code();
        if (!code.method.isHidden || code.isBlock() || !call.isLibrary()) continue;
        if (code.method.is("reached:") || code.method.is("unwatched:")) return call;
    }
    return {};
}

}  // namespace spyglass::debug
