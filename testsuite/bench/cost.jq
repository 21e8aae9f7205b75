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

def memory_table:
  def peak($mode): in_mode($mode) | map(.megabytes) | max;
  def most_added($mode):
    group_by(.file) | map(peak($mode) - peak("plain")) | max;
  ["peak MB", "plain", (other_modes[] | ., "most added to a file")],
  project_rows((peak("plain"), (other_modes[] as $mode
                                | peak($mode), most_added($mode)))
               | round);
