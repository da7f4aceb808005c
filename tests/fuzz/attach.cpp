// Both ends of the attach protocol. Requests go to a real VM, and the
// messages that a VM would send go to the client's decoders.

#include "probes/reports/traces/trace_writer.h"
#include "runtime/inspect/attach/connection.h"
#include "runtime/inspect/census/census.h"
#include "runtime/session/session.h"
#include "tests/fuzz/targets.h"
#include "vm/vm.h"

namespace spyglass::fuzz {
namespace {

using attach::Kind;
using attach::Message;
using probes::TraceFormat;

constexpr std::size_t kMostMessages = 12;

std::vector<Message> messagesIn(std::string_view bytes) {
    attach::Inbox inbox;
    inbox.add(bytes);
    std::vector<Message> messages;
    try {
        for (auto next = inbox.take(); next && messages.size() < kMostMessages;
             next = inbox.take()) {
            messages.push_back(std::move(*next));
        }
    } catch (const attach::AttachError&) {
        return messages;
    }
    return messages;
}

void showEvents(std::string_view records, TraceFormat format) try {
    const auto writer = probes::TraceWriter::make(format, probes::EventSet().set(),
                                                  [](std::string_view) { return true; });
    while (const auto record = probes::takeRecord(records)) {
        writer->write(probes::OsPid{1}, *record);
    }
    writer->finish();
} catch (const probes::BadRecord& error) {
    require(*error.what() != '\0', "a bad record has no reason");
}

void actAsClient(const Message& message) {
    if (message.kind == Kind::Events) {
        showEvents(message.text, static_cast<TraceFormat>(message.number & 3));
    } else if (message.kind == Kind::Done) {
        asTable(census::decode(message.text), census::Figures::Live, 10);
    }
}

class Conversation final : public io::ServiceThread {
public:
    explicit Conversation(Session& session)
        : session_(session),
          connection_(std::make_shared<attach::Connection>(session.vm(), *this)) {}

    /// Answers false once the VM has hung up. A task may run any code, so it gets a harmless one.
    bool ask(const Message& request) {
        const std::string task = request.text.empty() ? "evaluate: 3" : "evaluate: Process receive";
        std::string bytes;
        appendMessage(bytes, request.kind, request.number,
                      request.kind == Kind::Task ? task : request.text);
        connection_->receive(bytes);
        advance();
        letVmRun();
        const auto step = advance();
        connection_->takeOutput();
        return step.next != attach::Connection::Next::Close;
    }

    void end() {
        connection_->hangUp();
        letVmRun();
    }

private:
    void wake() override {}
    void runOnVm(Chores::Prepared chores) override { session_.vm().post(std::move(chores)); }
    void runOnWorker(Job job) override { job(); }

    attach::Connection::Step advance() try {
        return connection_->advance(false);
    } catch (const std::exception& error) {
        connection_->refuse(io::causeOf(error));
        return connection_->advance(false);
    }

    void letVmRun() {
        static const SourceUnit turn = compileScript(decodeSource("turn", "Processor yield"));
        require(session_.evaluate(turn).finished(), "the VM no longer runs code");
        session_.vm().chores.finishAll();
    }

    Session& session_;
    std::shared_ptr<attach::Connection> connection_;
};

}  // namespace

void attachProtocol(std::string_view bytes) {
    static Session session({});
    std::vector<Message> messages = messagesIn(bytes);
    std::ranges::for_each(messages, actAsClient);
    if (messages.empty()) return;

    Conversation conversation(session);
    for (const Message& each : messages) {
        if (!conversation.ask(each)) break;
    }
    conversation.end();
}

}  // namespace spyglass::fuzz
