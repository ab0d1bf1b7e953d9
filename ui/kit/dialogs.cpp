#include "dialogs.h"

#include "widgets.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>
#include <QStandardPaths>

namespace luofang {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const DialogText& text,
                            QMessageBox::StandardButton button)
{
    auto* box = new QMessageBox(icon, {}, {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    whenTranslated(box, [box, text] {
        box->setWindowTitle(QCoreApplication::translate("luofang::TitleMark", "Luofang"));
        box->setText(text.text());
    });
    box->setDefaultButton(button);
    return box;
}

QPushButton* addAnswer(QMessageBox* box, const Answer& answer)
{
    QPushButton* button = box->addButton(answer.text.text(), QMessageBox::AcceptRole);
    whenTranslated(box, [button, answer] { button->setText(answer.text.text()); });
    QObject::connect(box, &QDialog::finished, box, [box, button, answer] {
        if (box->clickedButton() == button)
            answer.action();
    });
    return button;
}

QFileDialog* makeFileDialog(QWidget* parent, const DialogText& title, const DialogText& filters,
                            const FileUse& use)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog =
        new QFileDialog(parent, {}, QFileInfo::exists(documents) ? documents : QDir::homePath());
    whenTranslated(dialog, [dialog, title, filters] {
        const qsizetype chosen = dialog->nameFilters().indexOf(dialog->selectedNameFilter());
        dialog->setWindowTitle(title.text());
        dialog->setNameFilter(filters.text());
        if (chosen > 0)
            dialog->selectNameFilter(dialog->nameFilters().value(chosen));
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has closed before a game starts or a message shows.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [parent, use](const QString& path) {
            if (const Status status = use(path); !status)
                showMessage(parent, status.error().message);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

QMessageBox* showMessage(QWidget* parent, const DialogText& text, QMessageBox::Icon icon)
{
    QMessageBox* box = makeMessageBox(parent, icon, text, QMessageBox::Ok);
    box->open();
    return box;
}

void askThen(QWidget* parent, const DialogText& question, const DialogText& yesButton,
             std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    addAnswer(box, {yesButton, std::move(onYes)});
    box->open();
}

void askWhich(QWidget* parent, const DialogText& question, const std::vector<Answer>& answers)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    for (const Answer& answer : answers) {
        QPushButton* button = addAnswer(box, answer);
        if (&answer == &answers.front())
            box->setDefaultButton(button);
    }
    box->open();
}

void askForText(QWidget* parent, const DialogText& question, const QString& text, int limit,
                const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setTextValue(text);
    whenTranslated(dialog, [dialog, question] {
        dialog->setWindowTitle(QCoreApplication::translate("luofang::TitleMark", "Luofang"));
        dialog->setLabelText(question.text());
    });
    dialog->findChild<QLineEdit*>()->setMaxLength(limit);
    dialog->resize(dialog->fontMetrics().height() * 22, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [use](const QString& given) { use(given.simplified()); });
    dialog->open();
}

void askToOpenSome(QWidget* parent, const DialogText& title, const DialogText& filters,
                   const std::function<void(const QStringList&)>& open)
{
    QFileDialog* dialog =
        makeFileDialog(parent, title, filters, [](const QString&) { return Done{}; });
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, open, Qt::QueuedConnection);
    dialog->open();
}

void askToOpen(QWidget* parent, const DialogText& title, const DialogText& filters,
               const FileUse& open, const QString& folder)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    dialog->open();
}

void askForFolder(QWidget* parent, const DialogText& title, const QString& start,
                  const std::function<void(const QString&)>& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, {}, [use](const QString& folder) {
        use(folder);
        return Done{};
    });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    if (!start.isEmpty())
        dialog->setDirectory(start);
    dialog->open();
}

void askToSave(QWidget* parent, const DialogText& title, const DialogText& filters,
               const QString& name, const FileUse& save)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

} // namespace luofang
