// Between guest objects and an Engine. Workers do all but the briefest reads.
#include <fmt/core.h>

#include <array>
#include <cstring>
#include <mutex>

#include "runtime/modules/sql/engine.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"

namespace spyglass {
namespace modules::sql {

void refuse(const std::string& text) {
    throw ModuleError(ModuleError::Kind::Database, text);
}

void refuseLostTransaction() {
    refuse("The transaction is over: the database has rolled it back, or a statement has ended it");
}

void checkParameterCount(std::size_t wanted, const Statement& statement) {
    if (wanted == statement.parameters.size()) return;
    refuse(fmt::format("The statement has places for {} parameters, but was given {}", wanted,
                       statement.parameters.size()));
}

namespace {

/// A job whose process has gone may still be using the engine when the next one starts.
struct Shared {
    std::mutex mutex;
    std::unique_ptr<Engine> engine;
};

struct Link : Resource {
    std::shared_ptr<Shared> shared;
    std::shared_ptr<const std::vector<Column>> knownColumns;  ///< Those that the library last got.
};

std::optional<Datum> datumFor(Value value) {
    if (value.isNil()) return Datum();
    if (value.isBoolean()) return value.isTrue();
    if (value.isInteger()) return value.asInteger();
    if (isFloat(value)) return floatOf(value);
    if (String::accepts(value)) return Text{String(value).utf8()};
    if (classIndexOf(value) == ClassIndex::ByteArray)
        return Blob{std::string(textOf(Bytes(value)))};

    // The library has written anything else as a Type and a text. A Plain one is an integer.
    if (!Array::accepts(value) || Array(value).size() != 2) return std::nullopt;
    const Value type = Array(value).elements()[0];
    const Value text = Array(value).elements()[1];
    if (!type.isInteger() || type.asInteger() < 0 ||
        type.asInteger() > static_cast<int>(Type::Uuid) || !String::accepts(text)) {
        return std::nullopt;
    }
    if (type.asInteger() == 0)
        return std::int64_t{std::strtoll(String(text).utf8().c_str(), nullptr, 10)};
    return Text{String(text).utf8(), static_cast<Type>(type.asInteger())};
}

Value valueFor(Heap& heap, const Datum& datum) {
    if (const auto* truth = std::get_if<bool>(&datum)) return Value::boolean(*truth);
    if (const auto* integer = std::get_if<std::int64_t>(&datum)) return makeInteger(heap, *integer);
    if (const auto* number = std::get_if<double>(&datum)) return makeFloat(heap, *number);
    if (const auto* text = std::get_if<Text>(&datum)) return makeString(heap, text->utf8).value();
    const auto* blob = std::get_if<Blob>(&datum);
    return blob == nullptr ? Value::nil() : makeByteArray(heap, blob->bytes).value();
}

/// Answers the data, the count of changes or nil, whether a transaction is open, and the columns'
/// names and types in turn, or nil if they are as before.
Value answerFor(Heap& heap, Link& link, const Rows& rows) {
    std::vector<Value> values(rows.data.size());
    std::ranges::transform(rows.data, values.begin(),
                           [&](const Datum& each) { return valueFor(heap, each); });
    std::array parts{makeArray(heap, values).value(),
                     rows.changes ? makeInteger(heap, *rows.changes) : Value::nil(),
                     Value::boolean(rows.isInTransaction), Value::nil()};
    if (rows.columns != nullptr && rows.columns != link.knownColumns) {
        values.clear();
        for (const auto& [name, type] : *rows.columns) {
            values.insert(values.end(), {makeString(heap, name).value(),
                                         Value::integer(static_cast<std::int64_t>(type))});
        }
        parts.back() = makeArray(heap, values).value();
    }
    const Value answer = makeArray(heap, parts).value();
    link.knownColumns = rows.columns;
    return answer;
}

Value answerRows(Vm& vm, Native<Link> link,
                 std::function<Rows(Engine&, const std::stop_token&)> fetch) {
    auto work = [shared = link->shared, root = vm.roots.add(link.value()),
                 fetch = std::move(fetch)](const std::stop_token& stop) {
        const std::lock_guard lock(shared->mutex);
        if (shared->engine == nullptr || stop.stop_requested())
            refuse("This database has been closed");
        return [root, rows = fetch(*shared->engine, stop)](Vm& waiting) {
            return Native<Link>::accepts(*root)
                       ? answerFor(waiting.heap, *Native<Link>(*root), rows)
                       : Value::nil();
        };
    };
    return answerFromModule(vm, WorkKind::Waits, "query", std::move(work));
}

Value openEngine(Vm& vm, Unused /*self*/, HostPath place, bool isPostgres) {
    return answerFromModule(vm, WorkKind::Waits, "open database",
                            [where = place.bytes(), isPostgres](const std::stop_token& /*stop*/) {
                                const auto shared = std::make_shared<Shared>();
                                shared->engine =
                                    isPostgres ? openPostgres(where) : openSqlite(where);
                                return [shared](Vm& waiting) {
                                    auto link = std::make_unique<Link>();
                                    link->shared = shared;
                                    return makeNative(waiting.heap, std::move(link));
                                };
                            });
}

std::optional<Value> startStatement(Vm& vm, Unused /*self*/, Native<Link> link, String text,
                                    Array parameters, bool needsTransaction) {
    Statement statement{text.utf8(), {}, needsTransaction};
    if (statement.text.find('\0') != std::string::npos ||
        !std::in_range<int>(statement.text.size()))
        return std::nullopt;
    for (const Value each : parameters.elements()) {
        std::optional<Datum> datum = datumFor(each);
        if (!datum) return std::nullopt;
        statement.parameters.push_back(std::move(*datum));
    }
    // A hand-over to a worker and back costs many times what a look-up by key does.
    if (const std::unique_lock lock(link->shared->mutex, std::try_to_lock);
        lock && link->shared->engine != nullptr) {
        if (const auto rows = link->shared->engine->tryBriefly(statement))
            return answerFor(vm.heap, *link, *rows);
    }
    return answerRows(
        vm, link, [statement = std::move(statement)](Engine& engine, const std::stop_token& stop) {
            return engine.start(statement, stop);
        });
}

Value moreRows(Vm& vm, Unused /*self*/, Native<Link> link) {
    return answerRows(
        vm, link, [](Engine& engine, const std::stop_token& stop) { return engine.more(stop); });
}

Value settleEngine(Vm& vm, Unused /*self*/, Native<Link> link, bool rollsBack, bool closes) {
    link->knownColumns.reset();
    return answerFromModule(
        vm, WorkKind::Waits, "query",
        [shared = link->shared, rollsBack, closes](const std::stop_token& /*stop*/) {
            const std::lock_guard lock(shared->mutex);
            if (shared->engine != nullptr) shared->engine->settle(rollsBack);
            if (closes) shared->engine.reset();
            return answering(Value::nil());
        });
}

}  // namespace
}  // namespace modules::sql

PrimitiveRows sqlPrimitives() {
    static constexpr std::array kRows{
        primitive<modules::sql::openEngine>("sqlOpen"),
        primitive<modules::sql::startStatement>("sqlStart", Effect::Prints),
        primitive<modules::sql::moreRows>("sqlMore"),
        primitive<modules::sql::settleEngine>("sqlSettle"),
    };
    return kRows;
}

}  // namespace spyglass
