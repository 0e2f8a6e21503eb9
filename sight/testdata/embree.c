// The peer of BenchmarkLineOfSight: casts recorded rays with Embree 3.
//
//	embree TRIANGLES RAYS PASSES < input > output
//
// The input is nine floats for each triangle, then six for each ray: its origin
// and its span. The output is two doubles, the CPU seconds of the build and of
// the fastest pass, then a byte for each ray, 1 if it is blocked.

#include <embree3/rtcore.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __SSE3__
#include <pmmintrin.h>
#endif

static void need(int condition, const char *failure) {
	if (!condition) {
		fprintf(stderr, "%s\n", failure);
		exit(1);
	}
}

static double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

int main(int argc, char **argv) {
	need(argc == 4, "usage: embree TRIANGLES RAYS PASSES");
	size_t triangles = atol(argv[1]), count = atol(argv[2]);
#ifdef __SSE3__
	// Embree's manual asks for this, for speed.
	_MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
	_MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
	RTCDevice device = rtcNewDevice("threads=1");
	need(device != NULL, "Embree did not start");
	RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
	float *corners = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 3 * sizeof(float), 3 * triangles);
	unsigned *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), triangles);
	float(*rays)[6] = malloc(count * sizeof *rays);
	char *blocked = malloc(count);
	need(corners && indices && rays && blocked, "out of memory");
	need(fread(corners, 9 * sizeof(float), triangles, stdin) == triangles, "too few triangles");
	need(fread(rays, sizeof *rays, count, stdin) == count, "too few rays");
	for (size_t i = 0; i < 3 * triangles; i++) indices[i] = i;

	// The best tree, and no RTC_SCENE_FLAG_ROBUST, which would slow the rays.
	double start = cpu_seconds();
	RTCScene scene = rtcNewScene(device);
	rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
	rtcSetGeometryBuildQuality(mesh, RTC_BUILD_QUALITY_HIGH);
	rtcCommitGeometry(mesh);
	rtcAttachGeometry(scene, mesh);
	rtcCommitScene(scene);
	double seconds[2] = {cpu_seconds() - start, INFINITY};

	struct RTCIntersectContext context;
	rtcInitIntersectContext(&context);
	for (int pass = atoi(argv[3]); pass > 0; pass--) {
		start = cpu_seconds();
		for (size_t i = 0; i < count; i++) {
			const float *r = rays[i];
			struct RTCRay ray = {.org_x = r[0], .org_y = r[1], .org_z = r[2], .dir_x = r[3], .dir_y = r[4], .dir_z = r[5], .tfar = 1, .mask = -1};
			rtcOccluded1(scene, &context, &ray);
			blocked[i] = ray.tfar < 0;
		}
		seconds[1] = fmin(seconds[1], cpu_seconds() - start);
	}
	need(rtcGetDeviceError(device) == RTC_ERROR_NONE, "Embree failed");
	need(fwrite(seconds, sizeof seconds, 1, stdout) == 1 && fwrite(blocked, 1, count, stdout) == count, "the output was cut short");
	return 0;
}
