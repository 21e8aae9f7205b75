# SPDX-License-Identifier: GPL-3.0-or-later
# Turns the rows FILE, MODE, COST [, KILOBYTES] into tables.

# The least cost and memory of each file in each mode.
def samples:
  [inputs | split("\t")]
  | group_by(.[:2])
  | map({ file: .[0][0], mode: .[0][1],
          cost: map(.[2] | tonumber) | min,
          megabytes: (map(.[3] // 0 | tonumber) | min / 1024) });

def rounded($places): pow(10; $places) as $scale | . * $scale | round / $scale;

def other_modes: map(.mode) | unique - ["plain"] | reverse;

def in_mode($mode): map(select(.mode == $mode));

# A row for each project and one for them all, of the name and CELLS.
def project_rows(cells):
  def project: .file | split("/")[0];
  (group_by(project)[] | [(.[0] | project), cells]), ["all", cells];

def cost_table($heading; $unit):
  def total($mode): in_mode($mode) | map(.cost) | add;
  [$heading, "plain", (other_modes[] | ., "ratio")],
  project_rows(total("plain") as $plain
               | ($plain / $unit | rounded(2)),
                 (total(other_modes[])
                  | (. / $unit | rounded(2)), (. / $plain | rounded(4))));

# Of the files, the greatest EXCESS of [plain sample, sample in $mode], and the
# name of the file that has it.
def worst($mode; excess):
  group_by(.file)
  | map([(in_mode("plain") + in_mode($mode) | excess), .[0].file])
  | max[];

def worst_ratio_table:
  ["worst ratio", (other_modes[] | ., "file")],
  project_rows(worst(other_modes[]; .[1].cost / .[0].cost | rounded(4)));

def memory_table:
  def peak($mode): in_mode($mode) | map(.megabytes) | max | round;
  ["peak MB", "plain", (other_modes[] | ., "most added", "to")],
  project_rows(peak("plain"),
               (other_modes[] as $mode
                | peak($mode),
                  worst($mode; .[1].megabytes - .[0].megabytes | round)));

# Here a "file" is a program and its options.  It has no sample in a mode whose
# binary is the plain one.
def runtime_table($modes):
  def plain: in_mode("plain")[0].cost;
  def ratio($mode): (in_mode($mode)[0].cost // plain) / plain;
  def cell($mode):
    if in_mode($mode) == [] then "identical" else ratio($mode) | rounded(3) end;
  def overall(summary):
    $modes[] as $mode | map(ratio($mode)) | summary | rounded(3);
  group_by(.file)
  | ["program", "plain, CPU seconds", $modes[]],
    (.[] | [.[0].file, plain, cell($modes[])]),
    ["geometric mean", "", overall(map(log) | add / length | exp)],
    ["worst", "", overall(max)];
