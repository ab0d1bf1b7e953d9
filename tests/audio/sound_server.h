#pragma once

#include "ui/audio/speaker.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace luofang::test {

/// A private PulseAudio server with a null sink, and a recorder on that sink. This process and its
/// children play to it.
class SoundServer {
public:
    static bool isInstalled()
    {
        return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
               !QStandardPaths::findExecutable("parec").isEmpty();
    }

    SoundServer()
    {
        const QString socket = m_folder.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        QProcessEnvironment environment;
        environment.insert("HOME", m_folder.path());
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        m_server.setProcessEnvironment(environment);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                        "module-null-sink sink_name=test norewinds=1 rate=48000", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        if (QTest::qWaitFor([&] { return QFile::exists(socket); }, 20'000))
            recorder.start("parec", {"-d", "test.monitor", "--format=s16ne", "--rate=48000",
                                     "--channels=2", "--latency-msec=2"});
    }

    ~SoundServer()
    {
        for (QProcess* process : {&recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

    bool waitUntilRecording() { return recorder.waitForReadyRead(20'000); }
    /// A signal by its name, such as "STOP".
    void send(const QString& signal)
    {
        QProcess::execute("sh",
                          {"-c", QString("kill -%1 %2").arg(signal).arg(m_server.processId())});
    }

    /// What the sink has played since the last call.
    std::vector<Frame> take()
    {
        std::vector<Frame> frames(recorder.bytesAvailable() / sizeof(Frame));
        recorder.read(reinterpret_cast<char*>(frames.data()), frames.size() * sizeof(Frame));
        return frames;
    }

    QProcess recorder;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

} // namespace luofang::test
