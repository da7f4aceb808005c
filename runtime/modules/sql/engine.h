// One connection to a database, in terms that SQLite and PostgreSQL share. It knows nothing of the
// VM, its calls block, and one thread at a time may use it. Every failure is a ModuleError.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "runtime/modules/module.h"

namespace spyglass::modules::sql {

/// What the library must make of a column's values, or has made a parameter's text from. Its class
/// SqlTypes has the same order.
enum class Type : std::uint8_t { Plain, Boolean, Decimal, Date, Time, Moment, Uuid };

struct Blob {
    std::string bytes;
};

struct Text {
    std::string utf8;
    Type type = Type::Plain;
};

using Datum = std::variant<std::monostate, bool, std::int64_t, double, Text, Blob>;

struct Column {
    std::string name;
    Type type;
};

struct Statement {
    std::string text;
    std::vector<Datum> parameters;
    bool needsTransaction = false;  ///< It must not run if the database has ended that on its own.
};

/// Some rows of a result.
struct Rows {
    std::shared_ptr<const std::vector<Column>> columns;
    std::vector<Datum> data;  ///< Row after row.
    std::size_t bytes = 0;
    std::optional<std::int64_t> changes;  ///< Once there are no more rows.
    bool isInTransaction = false;

    /// Making them into objects must keep to the pause bound.
    [[nodiscard]] bool isFull() const {
        return data.size() >= 2048 || bytes >= std::size_t{128} << 10;
    }
};

class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// With no parameters the text may be several statements, and the rows are those of the last.
    virtual Rows start(const Statement& statement, const std::stop_token& stop) = 0;
    virtual Rows more(const std::stop_token& stop) = 0;

    /// The whole result of a read that is known to be quick, or else nothing, with nothing done.
    virtual std::optional<Rows> tryBriefly(const Statement& /*statement*/) { return std::nullopt; }

    /// Ends any statement that is under way, and perhaps the transaction. It does not fail.
    virtual void settle(bool rollsBack) = 0;
};

std::unique_ptr<Engine> openSqlite(const std::string& path);
std::unique_ptr<Engine> openPostgres(const std::string& url);

[[noreturn]] void refuse(const std::string& text);
[[noreturn]] void refuseLostTransaction();
void checkParameterCount(std::size_t wanted, const Statement& statement);

}  // namespace spyglass::modules::sql
