package dev.tuplescope.probe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** The file of one start of one worker. A failed write leaves the previous version in place. */
final class RecordingFile {
    private static final String EXTENSION = ".json.gz";
    private static final int MAX_FILES_PER_SLOT = 10;

    private final File directory;
    private final String slotPrefix;
    private final File file;
    private boolean hasDeletedOldFiles;

    /** {@code slot} identifies the topology, the host and the port. */
    RecordingFile(File directory, String slot, String recordingId) {
        this.directory = directory;
        slotPrefix = "tuplescope-" + slot.replaceAll("[^\\w.-]", "_") + "-";
        file = new File(directory, slotPrefix + recordingId + EXTENSION);
    }

    void write(String json) throws IOException {
        Files.createDirectories(directory.toPath());
        if (!hasDeletedOldFiles) {
            hasDeletedOldFiles = true;
            deleteOldFiles();
        }
        File temporaryFile = new File(file + ".tmp");
        try {
            try (OutputStream output = new FileOutputStream(temporaryFile); OutputStream gzip = new FastGzip(output)) {
                gzip.write(json.getBytes(US_ASCII));
            }
            Files.move(temporaryFile.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            temporaryFile.delete();
        }
    }

    /** Deletes the slot's oldest files. It keeps the largest, so that a crash loop does not delete a long run. */
    private void deleteOldFiles() {
        File[] slotFiles = directory.listFiles((ignored, name) -> name.startsWith(slotPrefix)
            && name.substring(slotPrefix.length()).matches("\\p{XDigit}+\\.json\\.gz(\\.tmp)?"));
        if (slotFiles == null || slotFiles.length < MAX_FILES_PER_SLOT) {
            return;
        }
        List<File> candidates = new ArrayList<>(Arrays.asList(slotFiles));
        candidates.remove(Collections.max(candidates, Comparator.comparingLong(File::length)));
        candidates.sort(Comparator.comparingLong(File::lastModified).reversed());
        candidates.subList(MAX_FILES_PER_SLOT - 2, candidates.size()).forEach(File::delete);
    }

    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream output) throws IOException {
            super(output, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
