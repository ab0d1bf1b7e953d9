#include "help_dialogs.h"

#include "core/formats/presets.h"
#include "ui/board/key_legend.h"
#include "ui/board/title_mark.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace luofang {
namespace {

void openWithCloseButton(QWidget* parent, const QWidgetList& parts, QSize size,
                         const std::function<void(QDialog&)>& setTexts)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(14);
    for (QWidget* part : parts)
        column->addWidget(part);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    whenTranslated(dialog, [dialog, setTexts] { setTexts(*dialog); });
    dialog->resize(size);
    dialog->open();
}

QString section(const QString& heading, const QList<std::pair<QString, QString>>& rows)
{
    QString html = "<h3>" + heading.toHtmlEscaped() + "</h3><table cellpadding=3>";
    for (const auto& [term, meaning] : rows) {
        html += "<tr><td width=130><b>" + term.toHtmlEscaped() + "</b></td><td>" +
                meaning.toHtmlEscaped() + "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

QString HelpDialogs::helpText()
{
    QList<std::pair<QString, QString>> rules;
    for (const QString& id : ruleSetIds())
        rules.append({Names::rules(id), Names::rulesSummary(id)});
    QList<std::pair<QString, QString>> modes;
    for (const QString& id : modeIds())
        modes.append({Names::mode(id), Names::modeSummary(id)});

    return section(
               tr("How to play"),
               {{tr("The aim"),
                 tr("Fill whole rows to clear them. The game ends when the stack reaches the top.")},
                {tr("Hold"), tr("Puts the piece aside for later, once for each piece.")},
                {tr("Quad"), tr("Four rows at once. Leave one column open for an I.")},
                {tr("T-spin"),
                 tr("Turn a T into a tight slot as its last move. It scores more than a quad for each row.")},
                {tr("Back-to-back"),
                 tr("Quads and T-spins in a row, with no plain clear between them, score half as much again.")},
                {tr("The coach"),
                 tr("Press V after a game to see the moves that cost most, and try them again.")},
                {tr("Your games"),
                 tr("Every game is saved as you play. Quit at any time, and continue at the next start.")}}) +
           section(tr("Rules"), rules) + section(tr("Modes"), modes);
}

void HelpDialogs::showHelp(QWidget* parent, const Settings& settings)
{
    QList<Action> actions(actionCount);
    std::ranges::generate(actions, [i = 0]() mutable { return Action(i++); });
    auto* legend = new LegendPanel;
    legend->setShape(13, 3);
    legend->setFixedHeight(108);

    auto* text = new QTextBrowser;
    text->setTabChangesFocus(true);
    text->document()->setDocumentMargin(12);
    openWithCloseButton(parent, {legend, text}, {680, 540}, [=](QDialog& dialog) {
        dialog.setWindowTitle(tr("Help"));
        legend->setAccessibleName(tr("Keys"));
        legend->setEntries(legendOf(settings, {}, actions, 3));
        text->setAccessibleName(tr("How to play"));
        text->setHtml(helpText());
    });
}

void HelpDialogs::showAbout(QWidget* parent)
{
    QLabel* version = makeLabel();
    QLabel* text = makeLabel(TextRole::Muted);
    openWithCloseButton(parent, {new TitleMark, version, text}, {480, 0}, [=](QDialog& dialog) {
        dialog.setWindowTitle(tr("About Luofang"));
        version->setText(
            tr("Version %1, with Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()));
        text->setText(tr(
            "Free software under the MIT licence. It needs no network and no account, and your games stay on this computer."));
    });
}

} // namespace luofang
