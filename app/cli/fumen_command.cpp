#include "command.h"
#include "core/base/files.h"
#include "core/formats/fumen/fumen_json.h"
#include "core/formats/json_fields.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace luofang {
namespace {

class FumenCommand {
    Q_DECLARE_TR_FUNCTIONS(FumenCommand)

public:
    static QString summary() { return tr("Decode a fumen into its pages, or encode pages."); }

    static int run(Arguments& arguments)
    {
        arguments.positional("decode|encode",
                             tr("encode reads {\"pages\": […]} from standard input."));
        arguments.positional(
            "TEXT", tr("For decode: a fumen, a link, a file, or - for standard input."), false);
        arguments.parse();
        const QStringList words = arguments.positionals();
        if (words[0] == "decode") {
            if (words.size() < 2)
                arguments.badUsage(tr("The fumen to decode is missing."));
            printPages(arguments.data(decodeFumen(textOf(arguments, words[1]))));
        } else if (words[0] == "encode") {
            if (words.size() > 1)
                arguments.badUsage(tr("encode takes no text: it reads standard input."));
            const QJsonObject object =
                arguments.data(parseJsonObject(standardInput(arguments, jsonLimit)));
            const FumenPages pages = arguments.data(fumenFromJson(object));
            printJson({{"fumen", arguments.data(encodeFumen(pages))}});
        } else {
            arguments.badUsage(tr("Unknown action “%1”. Use decode or encode.").arg(words[0]));
        }
        return 0;
    }

private:
    static constexpr qint64 mebibyte = 1024LL * 1024;
    static constexpr qint64 jsonLimit = 32 * mebibyte;
    static constexpr qint64 textLimit = 8 * mebibyte;
    static_assert(textLimit >= 4LL * fumenTextLimit, "The longest fumen fits in any encoding.");

    /// One at a time: a page of three digits can take thousands of characters to print.
    static void printPages(const FumenPages& pages)
    {
        QByteArray before = R"({"pages":[)";
        for (const FumenPage& page : pages) {
            printBytes(std::exchange(before, ",") +
                       QJsonDocument(fumenPageJson(page)).toJson(QJsonDocument::Compact));
        }
        printLine("]}");
    }

    static QString textOf(const Arguments& arguments, const QString& word)
    {
        if (word == "-")
            return arguments.data(decodeText(standardInput(arguments, textLimit)));
        if (!QFileInfo::exists(word))
            return word;
        const Result<QString> text = decodeText(arguments.data(readFile(word, textLimit)));
        return arguments.data(text ? text : inFile(word, text.error()));
    }

    static QByteArray standardInput(const Arguments& arguments, qint64 inputLimit)
    {
        QFile input;
        if (!input.open(stdin, QIODevice::ReadOnly))
            arguments.badData(input.errorString());
        QByteArray bytes;
        while (bytes.size() <= inputLimit) {
            const QByteArray more = input.read(mebibyte);
            if (more.isEmpty())
                return bytes;
            bytes += more;
        }
        arguments.badData(tr("The input is larger than %1 MiB.").arg(inputLimit / mebibyte));
    }
};

const Command fumenCommand("fumen", FumenCommand::summary, FumenCommand::run);

} // namespace
} // namespace luofang
