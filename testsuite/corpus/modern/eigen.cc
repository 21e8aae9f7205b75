/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rotates, inverts and clips with Eigen.  Exits with 0 if each step, undone,
   gives back its input.  */

#include <Eigen/Core>
#include <Eigen/Geometry>
#include <Eigen/LU>

using namespace Eigen;

bool
rotation_returns (const Vector3d &axis, double angle, const Vector3d &point)
{
  Matrix3d rotation = AngleAxisd (angle, axis.normalized ()).matrix ();
  Quaterniond back = Quaterniond (rotation).conjugate ();
  return (back * (rotation * point)).isApprox (point, 1e-9);
}

bool
inverse_returns (const Matrix4f &m)
{
  return m.inverse ().lazyProduct (m).isIdentity (1e-3f);
}

bool
clipping_returns (const ArrayXf &signal, float limit)
{
  ArrayXf clipped = signal.min (limit).max (-limit);
  ArrayXf excess
    = (signal.abs () > limit).select (signal - limit * signal.sign (), 0.f);
  Index peak;
  clipped.maxCoeff (&peak);
  return clipped[peak] == limit
	 && (clipped + excess - signal).abs ().maxCoeff () < 1e-5f;
}

int
main ()
{
  ArrayXf signal = ArrayXf::Random (200);
  for (int i = 0; i < 180000; i++)
    if (!rotation_returns (Vector3d::Random (), i * 0.01, Vector3d::Random ())
	|| !inverse_returns (Matrix4f::Random () + 5 * Matrix4f::Identity ())
	|| !clipping_returns (signal, 0.5f))
      return 1;
}
