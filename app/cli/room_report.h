#pragma once

#include "command.h"
#include "core/net/round.h"

namespace luofang {

/// What `host` and `join` both take, print and record.
class RoomReport {
    Q_DECLARE_TR_FUNCTIONS(RoomReport)

public:
    /// Declares `--password` and `--record`.
    static void addOptions(Arguments& arguments);
    /// Of the option, or else of `LUOFANG_PASSWORD`.
    static QString password(const Arguments& arguments);
    /// The option's text as one line. One that is too long is bad usage.
    static QString line(const Arguments& arguments, const QString& option, int longest);

    /// A folder to record in that cannot be made is bad data.
    explicit RoomReport(const Arguments& arguments);

    /// Tells of it on standard error, and records it.
    void add(const net::Round& round);
    /// Prints the match's result, with no winner if it was broken off.
    void print(const net::MatchEnd& end);
    /// The last failure to record.
    [[nodiscard]] const Status& status() const { return m_status; }

private:
    QString m_folder;
    std::optional<net::Round> m_last;
    int m_rounds = 0;
    Status m_status = Done{};
};

} // namespace luofang
